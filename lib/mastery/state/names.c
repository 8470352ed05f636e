#include "mastery/state/names.h"

#include "core/writer.h"
#include "mastery/state/cards.h"

/* A spelling has its length beside it, which rules out most comparisons. */
struct known_name {
    const char *text;
    size_t length;
};

#define KNOWN(text)                                                                                \
    { text, sizeof(text) - 1 }

static const struct known_name BUILT_IN_NAMES[] = {
    KNOWN(""),
    [RBK_NAME_CHAMPION] = KNOWN("Champion"),
    [RBK_NAME_ALLY] = KNOWN("Ally"),
    [RBK_NAME_SPECTER] = KNOWN("Specter"),
    [RBK_NAME_SHEEN] = KNOWN("sheen"),
    [RBK_NAME_HAUNT] = KNOWN("haunt"),
    [RBK_NAME_OMEN] = KNOWN("omen"),
    [RBK_NAME_FRACTURED_MEMORIES] = KNOWN("Fractured Memories"),
    [RBK_NAME_PHANTASMAGORIA] = KNOWN("Phantasmagoria"),
    [RBK_NAME_SERVILE_POSSESSIONS] = KNOWN("Servile Possessions"),
    [RBK_NAME_SHIFTING_CURRENTS] = KNOWN("Shifting Currents"),
    [RBK_NAME_MERLIN] = KNOWN("Merlin"),
    [RBK_NAME_ALICE] = KNOWN("Alice"),
    [RBK_NAME_CIEL] = KNOWN("Ciel"),
    [RBK_NAME_KONGMING] = KNOWN("Kongming"),
    [RBK_NAME_ASSASSIN] = KNOWN("Assassin"),
    [RBK_NAME_CLERIC] = KNOWN("Cleric"),
    [RBK_NAME_GUARDIAN] = KNOWN("Guardian"),
    [RBK_NAME_MAGE] = KNOWN("Mage"),
    [RBK_NAME_SKILL] = KNOWN("Skill"),
    [RBK_NAME_SPELL] = KNOWN("Spell"),
    [RBK_NAME_ON_ALLY_KILL] = KNOWN("On Ally Kill"),
    [RBK_NAME_ON_CHAMPION_HIT] = KNOWN("On Champion Hit"),
    [RBK_NAME_SHEEN_DAMAGE] = KNOWN("Sheen Damage"),
    [RBK_NAME_GRAVEYARD_SILENCE] = KNOWN("Graveyard Silence"),
    [RBK_NAME_SPECTER_DEATH] = KNOWN("Specter Death"),
    [RBK_NAME_RECYCLE] = KNOWN("Recycle"),
    [RBK_NAME_HAUNT_MILL] = KNOWN("Haunt Mill"),
    [RBK_NAME_OMEN_ATTACK] = KNOWN("Omen Attack"),
    [RBK_NAME_CHANGE_DIRECTION] = KNOWN("Change Direction"),
    [RBK_NAME_END_OF_SUPPRESSION] = KNOWN("End Of Suppression"),
};

#define SPELLING(word, text) KNOWN(text),
static const struct known_name WORDS[KNOWN_WORDS] = {EACH_KNOWN_WORD(SPELLING)};

static uint32_t hash_of(span text) {
    uint32_t hash = 0;
    /* The two cases of a letter differ only in the bit that is set here. */
    for (const char *at = text.at; at < text.end; at++)
        hash = (hash ^ ((unsigned char)*at | 0x20U)) * 16777619U;
    return hash;
}

static rbk_name *bucket_of(const rbk_mastery *table, uint32_t hash) {
    return &ITEMS(rbk_name, table, NAME_INDEX)[hash % COUNT(table, NAME_INDEX)];
}

static struct name *host_name(const rbk_mastery *table, uint32_t name) {
    return &ITEMS(struct name, table, NAMES)[name - FIRST_HOST_NAME];
}

const char *rbki_name_text(const rbk_mastery *table, uint32_t name) {
    if (name <= LAST_BUILT_IN_NAME)
        return BUILT_IN_NAMES[name].text;
    return is_name(table, name) ? ITEMS(char, table, TEXT) + host_name(table, name)->offset : "";
}

rbk_status rbki_check_name(span text, rbk_error *error) {
    if (span_length(text) > RBK_MASTERY_MAX_NAME_BYTES)
        return FAIL(error, RBK_LIMIT, "name-too-long", "a name has at most %d bytes",
                    RBK_MASTERY_MAX_NAME_BYTES);
    if (!span_is_empty(text) && rbki_is_plain_text(text))
        return RBK_OK;
    bool is_sound = !span_is_empty(text) && !rbki_utf8_fault(text);
    for (const char *at = text.at; at < text.end; at++)
        is_sound &= (unsigned char)*at >= ' ' && *at != 0x7f;
    if (!is_sound)
        return FAIL(error, RBK_UNREADABLE, "bad-name", "a name is printable UTF-8, and not empty");
    return RBK_OK;
}

/* Gives the place of a spelling among `count` known ones, or `count`. */
static size_t place_among(span text, const struct known_name *names, size_t count) {
    const struct known_name *name = names;
    for (size_t length = span_length(text); name < names + count; name++)
        if (name->length == length && length && to_lower(*name->text) == to_lower(*text.at) &&
            rbki_spans_match(text, (span){name->text, name->text + length}))
            break;
    return (size_t)(name - names);
}

/* The names lie one after another, each with its NUL. */
static span spelling_of(const rbk_mastery *table, uint32_t name) {
    const char *all = ITEMS(char, table, TEXT);
    bool is_last = name + 1 == FIRST_HOST_NAME + COUNT(table, NAMES);
    return (span){all + host_name(table, name)->offset,
                  all + (is_last ? COUNT(table, TEXT) : host_name(table, name + 1)->offset) - 1};
}

static rbk_name find_hashed(const rbk_mastery *table, span text, uint32_t hash) {
    for (rbk_name name = table && COUNT(table, NAMES) ? *bucket_of(table, hash) : 0; name;
         name = host_name(table, name)->next) {
        if (host_name(table, name)->hash != hash)
            continue;
        span known = spelling_of(table, name);
        if (span_length(known) == span_length(text) &&
            (memcmp(known.at, text.at, span_length(text)) == 0 || rbki_spans_match(known, text)))
            return name;
    }
    size_t place = place_among(text, BUILT_IN_NAMES, COUNT_OF(BUILT_IN_NAMES));
    return place < COUNT_OF(BUILT_IN_NAMES) ? (rbk_name)place : 0;
}

rbk_name rbki_find_name(const rbk_mastery *table, span text) {
    return find_hashed(table, text, hash_of(text));
}

bool rbki_is_same_name(const rbk_mastery *table, rbk_name name, const rbk_mastery *other,
                       rbk_name other_name) {
    if (name < FIRST_HOST_NAME && other_name < FIRST_HOST_NAME)
        return name == other_name;
    const char *ours = rbki_name_text(table, name), *theirs = rbki_name_text(other, other_name);
    return strcmp(ours, theirs) == 0 || span_matches(span_of(ours), theirs);
}

bool rbki_is_tidy(span name) {
    for (const char *at = name.at; at < name.end; at++)
        if (!is_visible(*at) && (*at != ' ' || at == name.at || at + 1 == name.end || at[1] == ' '))
            return false;
    return span_length(name) <= RBK_MASTERY_MAX_NAME_BYTES;
}

/* It holds one byte more than a name may have, so that a text cut to fit is still refused. */
typedef char spelling[RBK_MASTERY_MAX_NAME_BYTES + 1];

static span single_spaced(span text, spelling buffer) {
    if (rbki_is_tidy(text))
        return text;
    writer out = writer_to(buffer, sizeof(spelling));
    for (span word = rbki_take_word(&text); !span_is_empty(word); word = rbki_take_word(&text)) {
        if (out.length)
            write_byte(&out, ' ');
        rbki_write_bytes(&out, word.at, span_length(word));
    }
    return (span){buffer, buffer + (out.length < out.capacity ? out.length : out.capacity)};
}

rbk_name rbki_find_typed_name(const rbk_mastery *table, span text) {
    spelling buffer;
    return rbki_find_name(table, single_spaced(text, buffer));
}

static void index_name(rbk_mastery *table, rbk_name name) {
    rbk_name *bucket = bucket_of(table, host_name(table, name)->hash);
    host_name(table, name)->next = *bucket;
    *bucket = name;
}

rbk_status rbki_reserve_names(rbk_mastery *table, uint32_t count, size_t bytes, rbk_error *error) {
    uint32_t names = COUNT(table, NAMES) + count, buckets = COUNT(table, NAME_INDEX);
    uint32_t more_buckets = names > buckets ? 2 * names + 1 - buckets : 0;
    TRY(rbki_reserve(table, NAMES, count, error));
    TRY(rbki_reserve(table, TEXT, bytes, error));
    TRY(rbki_reserve(table, NAME_INDEX, more_buckets, error));
    if (!more_buckets)
        return RBK_OK;
    COUNT(table, NAME_INDEX) += more_buckets;
    memset(ITEMS(rbk_name, table, NAME_INDEX), 0, COUNT(table, NAME_INDEX) * sizeof(rbk_name));
    for (uint32_t i = 0; i < COUNT(table, NAMES); i++)
        index_name(table, (rbk_name)(FIRST_HOST_NAME + i));
    return RBK_OK;
}

static span short_name_of(const char *name) {
    return rbki_trim((span){name, name + strcspn(name, ",")});
}

bool rbki_is_short_name(const char *given, const char *name) {
    span short_name = short_name_of(name);
    return !span_is_empty(short_name) && rbki_spans_match(short_name, rbki_trim(span_of(given)));
}

void rbki_find_bonus(rbk_mastery *table, uint32_t player) {
    const struct card *champion = champion_of(table, player);
    const char *name = rbki_name_text(table, champion ? champion->info.name : 0);
    player_of(table, player)->bonus = rbki_find_name(table, short_name_of(name));
}

static rbk_name add_name(rbk_mastery *table, span text, uint32_t hash, uint8_t word) {
    rbk_name name = (rbk_name)(FIRST_HOST_NAME + COUNT(table, NAMES));
    *APPEND(struct name, table, NAMES) =
        (struct name){.offset = COUNT(table, TEXT), .hash = hash, .word = word};
    memcpy(rbki_insert(table, TEXT, COUNT(table, TEXT), (uint32_t)span_length(text)), text.at,
           span_length(text));
    *APPEND(char, table, TEXT) = '\0';
    index_name(table, name);
    if (word < KNOWN_WORDS)
        table->words[word] = name;
    /* A Bonus may get its name after the champion has come, or lose its number to this name. */
    for (uint32_t player = 1; player <= table->state.players; player++)
        if (player_of(table, player)->info.champion || player_of(table, player)->bonus)
            rbki_find_bonus(table, player);
    return name;
}

rbk_name rbki_add_name(rbk_mastery *table, span text) {
    return add_name(table, text, hash_of(text), (uint8_t)place_among(text, WORDS, KNOWN_WORDS));
}

static rbk_status make_room_for_name(rbk_mastery *table, size_t length, rbk_error *error) {
    if (COUNT(table, NAMES) == RBK_MASTERY_MAX_NAMES)
        return FAIL_LIMIT(error, "names", RBK_MASTERY_MAX_NAMES);
    return rbki_reserve_names(table, 1, length + 1, error);
}

rbk_status rbki_copy_name(rbk_mastery *table, const rbk_mastery *from, rbk_name *name,
                          rbk_error *error) {
    if (*name < FIRST_HOST_NAME)
        return RBK_OK;
    const struct name *theirs = host_name(from, *name);
    span text = spelling_of(from, *name);
    *name = find_hashed(table, text, theirs->hash);
    if (!*name) {
        TRY(make_room_for_name(table, span_length(text), error));
        *name = add_name(table, text, theirs->hash, theirs->word);
    }
    return RBK_OK;
}

void rbki_forget_names(rbk_mastery *table, uint32_t count) {
    while (COUNT(table, NAMES) > count) {
        rbk_name name = (rbk_name)(FIRST_HOST_NAME + COUNT(table, NAMES) - 1);
        *bucket_of(table, host_name(table, name)->hash) = host_name(table, name)->next;
        if (host_name(table, name)->word < KNOWN_WORDS)
            table->words[host_name(table, name)->word] = 0;
        COUNT(table, TEXT) = host_name(table, name)->offset;
        COUNT(table, NAMES)--;
    }
}

rbk_status rbki_intern(rbk_mastery *table, span text, rbk_name *name, rbk_error *error) {
    spelling buffer;
    text = single_spaced(text, buffer);
    rbk_name found = rbki_find_name(table, text);
    if (!found) {
        TRY(rbki_check_name(text, error));
        /* The text may lie in the table, which moves when room is made. */
        size_t length = span_length(text);
        memmove(buffer, text.at, length);
        TRY(make_room_for_name(table, length, error));
        found = rbki_add_name(table, (span){buffer, buffer + length});
    }
    *name = found;
    return RBK_OK;
}

bool rbki_name_ends_in(const rbk_mastery *table, uint32_t name, const char *word, span *before) {
    span text = span_of(rbki_name_text(table, name)), last = {text.end, text.end};
    while (last.at > text.at && last.at[-1] != ' ')
        last.at--;
    *before = rbki_trim((span){text.at, last.at});
    return span_matches(last, word);
}
