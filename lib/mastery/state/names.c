#include "mastery/state/names.h"

#include "core/writer.h"
#include "mastery/state/cards.h"

static const char *const BUILT_IN_NAMES[] = {
    "",
    [RBK_NAME_CHAMPION] = "Champion",
    [RBK_NAME_ALLY] = "Ally",
    [RBK_NAME_SPECTER] = "Specter",
    [RBK_NAME_SHEEN] = "sheen",
    [RBK_NAME_HAUNT] = "haunt",
    [RBK_NAME_OMEN] = "omen",
    [RBK_NAME_FRACTURED_MEMORIES] = "Fractured Memories",
    [RBK_NAME_PHANTASMAGORIA] = "Phantasmagoria",
    [RBK_NAME_SERVILE_POSSESSIONS] = "Servile Possessions",
    [RBK_NAME_SHIFTING_CURRENTS] = "Shifting Currents",
    [RBK_NAME_MERLIN] = "Merlin",
    [RBK_NAME_ALICE] = "Alice",
    [RBK_NAME_CIEL] = "Ciel",
    [RBK_NAME_KONGMING] = "Kongming",
    [RBK_NAME_ASSASSIN] = "Assassin",
    [RBK_NAME_CLERIC] = "Cleric",
    [RBK_NAME_GUARDIAN] = "Guardian",
    [RBK_NAME_MAGE] = "Mage",
    [RBK_NAME_SKILL] = "Skill",
    [RBK_NAME_SPELL] = "Spell",
    [RBK_NAME_ON_ALLY_KILL] = "On Ally Kill",
    [RBK_NAME_ON_CHAMPION_HIT] = "On Champion Hit",
    [RBK_NAME_SHEEN_DAMAGE] = "Sheen Damage",
    [RBK_NAME_GRAVEYARD_SILENCE] = "Graveyard Silence",
    [RBK_NAME_SPECTER_DEATH] = "Specter Death",
    [RBK_NAME_RECYCLE] = "Recycle",
    [RBK_NAME_HAUNT_MILL] = "Haunt Mill",
    [RBK_NAME_OMEN_ATTACK] = "Omen Attack",
    [RBK_NAME_CHANGE_DIRECTION] = "Change Direction",
    [RBK_NAME_END_OF_SUPPRESSION] = "End Of Suppression",
};

#define SPELLING(word, text) text,
static const char *const WORDS[KNOWN_WORDS] = {EACH_KNOWN_WORD(SPELLING)};

static rbk_name *bucket_of(const rbk_mastery *table, span text) {
    uint32_t hash = 0;
    for (const char *at = text.at; at < text.end; at++)
        hash = (hash ^ (unsigned char)to_lower(*at)) * 16777619U;
    return &ITEMS(rbk_name, table, NAME_INDEX)[hash % COUNT(table, NAME_INDEX)];
}

static struct name *host_name(const rbk_mastery *table, uint32_t name) {
    return &ITEMS(struct name, table, NAMES)[name - FIRST_HOST_NAME];
}

const char *rbki_name_text(const rbk_mastery *table, uint32_t name) {
    if (name <= LAST_BUILT_IN_NAME)
        return BUILT_IN_NAMES[name];
    return is_name(table, name) ? ITEMS(char, table, TEXT) + host_name(table, name)->offset : "";
}

rbk_status rbki_check_name(span text, rbk_error *error) {
    if (span_length(text) > RBK_MASTERY_MAX_NAME_BYTES)
        return FAIL(error, RBK_LIMIT, "name-too-long", "a name has at most %d bytes",
                    RBK_MASTERY_MAX_NAME_BYTES);
    bool is_sound = !span_is_empty(text) && !rbki_utf8_fault(text);
    for (const char *at = text.at; at < text.end; at++)
        is_sound &= (unsigned char)*at >= ' ' && *at != 0x7f;
    if (!is_sound)
        return FAIL(error, RBK_UNREADABLE, "bad-name", "a name is printable UTF-8, and not empty");
    return RBK_OK;
}

static bool is_spelled(span text, const char *spelling) {
    return !span_is_empty(text) && to_lower(*text.at) == to_lower(*spelling) &&
           span_matches(text, spelling);
}

rbk_name rbki_find_name(const rbk_mastery *table, span text) {
    for (rbk_name name = table && COUNT(table, NAMES) ? *bucket_of(table, text) : 0; name;
         name = host_name(table, name)->next)
        if (is_spelled(text, rbki_name_text(table, name)))
            return name;
    for (uint32_t name = 1; name <= LAST_BUILT_IN_NAME; name++)
        if (is_spelled(text, BUILT_IN_NAMES[name]))
            return (rbk_name)name;
    return 0;
}

/* It holds one byte more than a name may have, so that a text cut to fit is still refused. */
typedef char spelling[RBK_MASTERY_MAX_NAME_BYTES + 1];

static span single_spaced(span text, spelling buffer) {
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
    rbk_name *bucket = bucket_of(table, span_of(rbki_name_text(table, name)));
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

rbk_name rbki_add_name(rbk_mastery *table, span text) {
    rbk_name name = (rbk_name)(FIRST_HOST_NAME + COUNT(table, NAMES));
    *APPEND(struct name, table, NAMES) = (struct name){.offset = COUNT(table, TEXT)};
    memcpy(rbki_insert(table, TEXT, COUNT(table, TEXT), (uint32_t)span_length(text)), text.at,
           span_length(text));
    *APPEND(char, table, TEXT) = '\0';
    index_name(table, name);
    for (size_t word = 0; word < KNOWN_WORDS; word++)
        if (is_spelled(text, WORDS[word]))
            table->words[word] = name;
    /* A Bonus may get its name after the champion has come, or lose its number to this name. */
    for (uint32_t player = 1; player <= table->state.players; player++)
        if (player_of(table, player)->info.champion || player_of(table, player)->bonus)
            rbki_find_bonus(table, player);
    return name;
}

void rbki_forget_names(rbk_mastery *table, uint32_t count) {
    while (COUNT(table, NAMES) > count) {
        rbk_name name = (rbk_name)(FIRST_HOST_NAME + COUNT(table, NAMES) - 1);
        *bucket_of(table, span_of(rbki_name_text(table, name))) = host_name(table, name)->next;
        for (size_t word = 0; word < KNOWN_WORDS; word++)
            table->words[word] = table->words[word] == name ? 0 : table->words[word];
        COUNT(table, TEXT) = host_name(table, name)->offset;
        COUNT(table, NAMES)--;
    }
}

rbk_status rbki_intern(rbk_mastery *table, span text, rbk_name *name, rbk_error *error) {
    spelling buffer;
    text = single_spaced(text, buffer);
    TRY(rbki_check_name(text, error));
    rbk_name found = rbki_find_name(table, text);
    if (!found) {
        if (COUNT(table, NAMES) == RBK_MASTERY_MAX_NAMES)
            return FAIL_LIMIT(error, "names", RBK_MASTERY_MAX_NAMES);
        TRY(rbki_reserve_names(table, 1, span_length(text) + 1, error));
        found = rbki_add_name(table, text);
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
