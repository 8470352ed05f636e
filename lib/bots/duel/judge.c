#include "bots/duel/judge.h"

#include "mastery/rules/bonuses.h"
#include "mastery/rules/combat.h"
#include "mastery/rules/elements.h"
#include "mastery/rules/funds.h"
#include "mastery/rules/keywords.h"
#include "mastery/rules/stats.h"
#include "mastery/state/counters.h"

enum {
    MOST_STAT = 200,
    HALFWAY_LEAD = 250 /* The lead whose prospect is half of CERTAIN. */
};

/* The worth of `count` things, of which the first is worth `first` and each later one less. */
static int32_t dwindling(int32_t count, int32_t first, int32_t halfway) {
    count = within(count, MOST_STAT);
    return first * halfway * count / (halfway + count);
}

int32_t rbki_power_of(struct inquiry *ask, const struct card *card) {
    return within(rbki_stat(ask, card, RBK_STAT_POWER).value, MOST_STAT);
}

int32_t rbki_life_left(struct inquiry *ask, const struct card *card) {
    int32_t life = within(rbki_stat(ask, card, RBK_STAT_LIFE).value, MAX_AMOUNT);
    return within(life - card->info.damage, MOST_STAT);
}

/* A printed cost stands in for whatever a card's abilities do. */
static int32_t cost_of(const struct card *card) {
    return card->info.flags & RBK_CARD_TOKEN ? 0 : within(card->info.cost, 6);
}

static int32_t ally_worth(int32_t power, int32_t life, int32_t cost) {
    return 10 + 14 * power + 6 * life + 3 * cost;
}

int32_t rbki_object_worth(struct inquiry *ask, const struct card *object) {
    const rbk_mastery *table = ask->table;
    if (is_champion(table, object)) {
        int32_t life = rbki_life_left(ask, object);
        return 5 * life + dwindling(life, 36, 8);
    }
    int32_t power = rbki_power_of(ask, object), cost = cost_of(object);
    if (card_is(object, RBK_NAME_ALLY)) {
        int32_t life = rbki_life_left(ask, object);
        bool is_guard =
            !(object->info.flags & RBK_CARD_RESTED) &&
            (has_word(ask, object, WORD_TAUNT) || has_word(ask, object, WORD_INTERCEPT));
        return ally_worth(rbki_obeys(ask, object) ? power : power / 2, life, cost) +
               (is_guard ? 4 + 2 * life : 0);
    }
    if (is_a(table, object, WORD_WEAPON)) {
        int32_t uses = counters_on(table, object->info.id, table->words[WORD_DURABILITY]);
        return 6 + 6 * cost + (4 * power + 2) * within(uses, 5);
    }
    return is_a(table, object, WORD_REGALIA) ? 10 + 16 * cost : 8 + 8 * cost;
}

static bool is_playable(struct inquiry *ask, const struct card *card) {
    return rbki_check_elements(ask, card->info.owner, card, NULL) == RBK_OK;
}

int32_t rbki_card_worth(struct inquiry *ask, const struct card *card) {
    const rbk_card *face = &card->info;
    int32_t power = within(face->power, MOST_STAT), worth = 20 + 2 * cost_of(card);
    if (card_is(card, RBK_NAME_ALLY))
        worth = 10 + ally_worth(power, within(face->life, MOST_STAT), 0);
    else if (!is_a(ask->table, card, WORD_ACTION))
        worth += 6 + 4 * power;
    return is_playable(ask, card) ? worth : worth / 4;
}

const struct card *rbki_next_champion(const rbk_mastery *table, uint32_t player) {
    const struct card *champion = champion_of(table, player);
    if (champion)
        FOR_EACH_CARD(card, table, player, RBK_ZONE_MATERIAL)
            if (card->info.level - 1 == champion->info.level && card_is(card, RBK_NAME_CHAMPION))
                return card;
    return NULL;
}

static int32_t count_all_counters(const rbk_mastery *table, struct holder holder) {
    int32_t count = 0;
    FOR_EACH_COUNTER(each, table, holder)
        count += within(each->count, MOST_STAT);
    return count;
}

/* A level has to be worth more than the cards that it costs, since it is what unlocks a deck. */
static int32_t champion_points(struct inquiry *ask, uint32_t player) {
    const rbk_mastery *table = ask->table;
    const struct card *champion = champion_of(table, player);
    if (!champion)
        return 0;
    int32_t level = within(champion->info.level, 5), points = level * (35 + 20 * level);
    /* Sheen marks a unit for its enemy, and a champion's other counters are there to be spent. */
    int32_t sheen = within(counters_on(table, champion->info.id, RBK_NAME_SHEEN), MOST_STAT);
    int32_t all = count_all_counters(table, (struct holder){champion->info.id, RBK_ON_CARD});
    points += dwindling(all - sheen, 10, 4) - dwindling(sheen, 4, 10);

    struct debt debt = {.player = (uint16_t)player, .is_memory = true};
    int32_t in_memory = (int32_t)zone_of(table, player, RBK_ZONE_MEMORY)->count;
    int32_t funds = rbki_funds(ask, &debt, NULL, in_memory + 3);
    const struct card *next = rbki_next_champion(table, player);
    if (next && funds >= next->info.cost)
        points += 25;
    return points + (next ? 14 : 4) * within(funds - in_memory, 3);
}

static int32_t mastery_points(const rbk_mastery *table, uint32_t player) {
    if (!player_of(table, player)->info.mastery)
        return 0;
    int32_t counters = count_all_counters(table, rbki_holder(table, RBK_ON_MASTERY, player));
    return 20 + dwindling(counters, 7, 16) +
           dwindling((int32_t)rbki_count_omens(table, player), 20, 8);
}

/* Any card can pay for others, but one that can be played is worth more, and an ally most. */
static int32_t influence_points(struct inquiry *ask, uint32_t player) {
    int32_t playable = 0, allies = 0;
    for (uint32_t zone = RBK_ZONE_HAND; zone <= RBK_ZONE_MEMORY; zone++)
        FOR_EACH_CARD(card, ask->table, player, zone)
            if (is_playable(ask, card)) {
                playable++;
                allies += card_is(card, RBK_NAME_ALLY);
            }
    return dwindling(influence_of(ask->table, player), 36, 12) + dwindling(playable, 12, 10) +
           dwindling(allies, 7, 10);
}

static int32_t points_of(struct inquiry *ask, uint32_t player) {
    const rbk_mastery *table = ask->table;
    int32_t points = champion_points(ask, player) + mastery_points(table, player) +
                     influence_points(ask, player);
    FOR_EACH_CARD(object, table, player, RBK_ZONE_FIELD)
        points += rbki_object_worth(ask, object);
    FOR_EACH_CARD(card, table, player, RBK_ZONE_MATERIAL)
        points += card->info.states & RBK_STATE_PRESERVED ? 10 : 2;
    int32_t shortage = within(10 - (int32_t)zone_of(table, player, RBK_ZONE_DECK)->count, 10);
    /* The turn player is about to draw, and strikes first. */
    return points - 4 * shortage * shortage + (player == table->state.turn_player ? 30 : 0);
}

int32_t rbki_lead(const rbk_mastery *table, uint32_t player) {
    struct inquiry *ask = INQUIRY(table);
    return points_of(ask, player) - points_of(ask, 3 - player);
}

/* The curve is flat enough that a bot which is far ahead or behind still cares for small gains. */
int32_t rbki_prospect(int32_t lead) {
    return (int32_t)((int64_t)CERTAIN * lead / (HALFWAY_LEAD + (lead < 0 ? -lead : lead)));
}

uint32_t rbki_chance_of(int32_t prospect) {
    int64_t square = (int64_t)prospect * prospect / CERTAIN;
    int64_t steeper = prospect * (3 * (int64_t)CERTAIN - square) / (2 * (int64_t)CERTAIN);
    return (uint32_t)((500 * (CERTAIN + steeper) + CERTAIN / 2) / CERTAIN);
}
