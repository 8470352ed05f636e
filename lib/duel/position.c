/* The position as one line of JSON. doc/duel.md lists its keys. */
#include "duel/duel.h"
#include "mastery/rules/phases.h"
#include "mastery/rules/stats.h"
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"
#include "mastery/state/entries.h"

struct json {
    writer out;
    const rbk_mastery *table;
    struct inquiry *ask;
    bool needs_comma;
};

/* A name has no control characters, so only these two need escaping. */
static void write_quoted(struct json *json, const char *text) {
    write_byte(&json->out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            write_byte(&json->out, '\\');
        write_byte(&json->out, (unsigned char)*text);
    }
    write_byte(&json->out, '"');
}

/* An item of an array has a null key. */
static void begin_value(struct json *json, const char *key) {
    if (json->needs_comma)
        write_byte(&json->out, ',');
    json->needs_comma = true;
    if (key) {
        write_quoted(json, key);
        write_byte(&json->out, ':');
    }
}

static void begin(struct json *json, const char *key, char bracket) {
    begin_value(json, key);
    write_byte(&json->out, (unsigned char)bracket);
    json->needs_comma = false;
}

static void end(struct json *json, char bracket) {
    write_byte(&json->out, (unsigned char)bracket);
    json->needs_comma = true;
}

static void put_number(struct json *json, const char *key, int64_t number) {
    begin_value(json, key);
    rbki_write_format(&json->out, "%s%u", number < 0 ? "-" : "",
                      (unsigned)(number < 0 ? -number : number));
}

static void put_text(struct json *json, const char *key, const char *text) {
    begin_value(json, key);
    write_quoted(json, text);
}

static void put_flag(struct json *json, const char *key, bool is_set) {
    if (is_set) {
        begin_value(json, key);
        rbki_write_text(&json->out, "true");
    }
}

static void put_name(struct json *json, const char *key, uint32_t name) {
    if (name)
        put_text(json, key, rbki_name_text(json->table, name));
}

static void put_alias(struct json *json, const char *key, uint32_t id) {
    const struct card *card = find_card(json->table, id);
    if (card)
        put_number(json, key, card->info.alias);
}

static void put_counters(struct json *json, struct holder holder) {
    if (!rbki_next_counters(json->table, holder, NULL))
        return;
    begin(json, "counters", '{');
    FOR_EACH_COUNTER(counters, json->table, holder)
        put_number(json, rbki_name_text(json->table, counters->kind), counters->count);
    end(json, '}');
}

static void put_object(struct json *json, const struct card *card) {
    static const uint32_t STATS[] = {RBK_STAT_LEVEL, RBK_STAT_POWER, RBK_STAT_LIFE};
    for (size_t i = 0; i < COUNT_OF(STATS); i++) {
        struct stat stat = rbki_stat(json->ask, card, STATS[i]);
        if (stat.is_there)
            put_number(json, rbki_stat_key((int32_t)STATS[i]), stat.value);
    }
    if (card->info.damage)
        put_number(json, "damage", card->info.damage);
    put_flag(json, "rested", card->info.flags & RBK_CARD_RESTED);
    put_alias(json, "linked_to", card->link);
}

static void put_card(struct json *json, const struct card *card) {
    static const char *const STATES[] = {"distant",     "fostered",  "imbued",     "prepared",
                                         "brewed",      "empowered", "starcalled", "preserved",
                                         "transformed", "copied",    "bestowed"};
    _Static_assert(1 << (COUNT_OF(STATES) - 1) == RBK_STATE_BESTOWED, "each state has a key");
    begin(json, NULL, '{');
    put_number(json, "id", card->info.alias);
    put_name(json, "name", card->info.name);
    if (card->info.zone == RBK_ZONE_FIELD)
        put_object(json, card);
    put_flag(json, "token", card->info.flags & RBK_CARD_TOKEN);
    put_flag(json, "face_down", is_face_down(card));
    put_flag(json, "ephemeral", card->info.flags & RBK_CARD_EPHEMERAL);
    for (size_t i = 0; i < COUNT_OF(STATES); i++)
        put_flag(json, STATES[i], card->info.states >> i & 1);
    put_alias(json, "loaded_into", card->loaded_into);
    put_counters(json, (struct holder){card->info.id, RBK_ON_CARD});
    end(json, '}');
}

static void put_zone(struct json *json, uint32_t player, uint8_t zone) {
    begin(json, key_of(rbki_zone_keys, zone), '{');
    put_number(json, "count", zone_of(json->table, player, zone)->count);
    begin(json, "cards", '[');
    FOR_EACH_CARD(card, json->table, player, zone)
        put_card(json, card);
    end(json, ']');
    end(json, '}');
}

static void put_player(struct json *json, uint32_t number) {
    static const uint8_t ZONES[] = {RBK_ZONE_DECK,      RBK_ZONE_MATERIAL, RBK_ZONE_HAND,
                                    RBK_ZONE_MEMORY,    RBK_ZONE_FIELD,    RBK_ZONE_LINEAGE,
                                    RBK_ZONE_INTENT,    RBK_ZONE_LOADED,   RBK_ZONE_GRAVEYARD,
                                    RBK_ZONE_BANISHMENT};
    const rbk_mastery *table = json->table;
    const rbk_player *player = &player_of(table, number)->info;
    begin(json, NULL, '{');
    put_number(json, "player", number);
    put_alias(json, "champion", player->champion);
    if (player->mastery) {
        begin(json, "mastery", '{');
        put_name(json, "name", player->mastery);
        if (player->direction)
            put_text(json, "direction", key_of(rbki_direction_keys, player->direction));
        put_counters(json, rbki_holder(table, RBK_ON_MASTERY, number));
        end(json, '}');
    }
    for (size_t i = 0; i < COUNT_OF(ZONES); i++)
        put_zone(json, number, ZONES[i]);
    /* The Standard format has no pantheon, but a duel that starts from a table may have one. */
    if (zone_of(table, number, RBK_ZONE_PANTHEON)->count)
        put_zone(json, number, RBK_ZONE_PANTHEON);
    end(json, '}');
}

static void put_entry(struct json *json, const char *key, const rbk_entry *entry) {
    begin(json, key, '{');
    put_number(json, "id", entry->id);
    put_text(json, "kind", key_of(rbki_entry_keys, entry->kind));
    put_number(json, "controller", entry->controller);
    put_name(json, "name", entry->source_name ? entry->source_name : entry->mastery);
    put_name(json, "label", entry->label);
    put_alias(json, "source", entry->source);
    struct targets targets = rbki_targets_of(json->table, entry->id);
    begin(json, "targets", '[');
    for (uint32_t i = 0; i < targets.count; i++)
        put_alias(json, NULL, target_at(json->table, targets.first + i));
    end(json, ']');
    end(json, '}');
}

static void put_attack(struct json *json) {
    const rbk_mastery *table = json->table;
    begin(json, "attack", '{');
    put_alias(json, "attacker", table->attack.attacker);
    put_number(json, "power", rbki_read_attack(json->ask).power);
    if (COUNT(table, WEAPONS))
        put_alias(json, "weapon", weapon_at(table, 0)->info.id);
    begin(json, "defenders", '[');
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS)
        if (!role->is_aside)
            put_alias(json, NULL, role->card);
    end(json, ']');
    begin(json, "retaliators", '[');
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS)
        if (role->retaliates)
            put_alias(json, NULL, role->card);
    end(json, ']');
    end(json, '}');
}

rbk_status rbk_duel_write_position(const rbk_duel *duel, char *buffer, size_t capacity,
                                   size_t *needed) {
    if (!duel)
        return RBK_INVALID_ARGUMENT;
    const rbk_mastery *table = duel->table;
    struct json json = {writer_to(buffer, capacity), table, INQUIRY(table), false};
    begin(&json, NULL, '{');
    put_number(&json, "turn", table->state.turn);
    put_number(&json, "turn_player", table->state.turn_player);
    put_text(&json, "phase", key_of(rbki_phase_keys, current_phase(table)));
    put_text(&json, "result", rbk_duel_result_key(rbk_duel_result(duel)));
    if (is_over(duel)) {
        put_text(&json, "ending", rbk_duel_ending_key(rbk_duel_ending(duel)));
    } else {
        put_number(&json, "to_move", player_to_move(duel));
        put_text(&json, "decision",
                 table->decision.kind ? key_of(rbki_decision_keys, table->decision.kind)
                                      : "materialize");
    }
    begin(&json, "players", '[');
    put_player(&json, 1);
    put_player(&json, 2);
    end(&json, ']');
    begin(&json, "stack", '[');
    for (uint32_t i = 0; i < table->stacked; i++)
        put_entry(&json, NULL, &entry_at(table, i)->info);
    end(&json, ']');
    if (is_resolving(table))
        put_entry(&json, "resolving", &table->resolving.info);
    if (table->attack.id)
        put_attack(&json);
    end(&json, '}');
    TRY(rbki_unless_limited(json.ask, RBK_OK, NULL));
    return rbki_finish_text(&json.out, needed);
}
