#include "mastery/state/traits.h"

#include "mastery/state/names.h"

bool rbki_is_among_traits(const struct traits *traits, uint32_t name) {
    for (uint32_t i = 0; i < traits->ends[TRAIT_KINDS - 1]; i++)
        if (traits->names[i] == name)
            return name != 0;
    return false;
}

static bool is_class(const rbk_mastery *table, rbk_name name) {
    for (size_t word = WORD_ANOMALY; word <= WORD_WARRIOR; word++)
        if (table->words[word] == name)
            return true;
    return name >= RBK_NAME_ASSASSIN && name <= RBK_NAME_MAGE;
}

bool rbki_add_trait(const rbk_mastery *table, struct traits *traits, uint32_t kind, rbk_name name) {
    uint32_t count = traits->ends[TRAIT_KINDS - 1];
    if (!name || rbki_is_among_traits(traits, name))
        return true;
    if (count == RBK_MASTERY_MAX_TRAITS)
        return false;
    kind = kind == SUBTYPE_TRAIT && is_class(table, name) ? CLASS_TRAIT : kind;
    for (; count > traits->ends[kind]; count--)
        traits->names[count] = traits->names[count - 1];
    traits->names[count] = name;
    for (uint32_t each = 0; each < TRAIT_KINDS; each++)
        traits->ends[each] += each >= kind;
    return true;
}

bool rbki_is_supertype(const rbk_mastery *table, rbk_name name) {
    return name == table->words[WORD_REGALIA] || name == table->words[WORD_UNIQUE] ||
           name == table->words[WORD_TOKEN];
}

void rbki_remove_traits(const rbk_mastery *table, struct traits *traits, uint32_t kind) {
    struct traits kept = {.is_set = true};
    uint8_t count = 0;
    for (uint32_t each = 0; each < TRAIT_KINDS; kept.ends[each++] = count)
        FOR_EACH_TRAIT(name, traits, each)
            if (each != kind || rbki_is_supertype(table, *name))
                kept.names[count++] = *name;
    *traits = kept;
}

/* Adds printed traits that are of the last kind so far. `seen` has all that were added before. */
ALWAYS_INLINE void append(struct traits *traits, sieve *seen, rbk_name name) {
    uint8_t *count = &traits->ends[TRAIT_KINDS - 1];
    if (!name || (may_hold(*seen, name) && rbki_is_among_traits(traits, name)))
        return;
    *seen |= sieve_of(name);
    traits->names[(*count)++] = name;
}

struct traits rbki_traits_of(const rbk_mastery *table, const struct card *card) {
    const rbk_card *info = &card->info;
    struct traits traits = {.is_set = true};
    if (card->altered.is_set)
        return card->altered;
    uint8_t *ends = traits.ends;
    sieve seen = 0;
    for (size_t i = 0; i < COUNT_OF(info->types); i++)
        append(&traits, &seen, info->types[i]);
    ends[TYPE_TRAIT] = ends[ELEMENT_TRAIT];
    for (size_t i = 0; i < COUNT_OF(info->classes); i++)
        append(&traits, &seen, info->classes[i]);
    for (size_t i = 0; i < COUNT_OF(info->subtypes); i++)
        if (info->subtypes[i] && is_class(table, info->subtypes[i]))
            append(&traits, &seen, info->subtypes[i]);
    ends[CLASS_TRAIT] = ends[ELEMENT_TRAIT];
    for (size_t i = 0; i < COUNT_OF(info->subtypes); i++)
        append(&traits, &seen, info->subtypes[i]);
    ends[SUBTYPE_TRAIT] = ends[ELEMENT_TRAIT];
    append(&traits, &seen, info->element);
    for (size_t i = 0; i < COUNT_OF(info->more_elements); i++)
        append(&traits, &seen, info->more_elements[i]);
    return traits;
}

static bool add_element(const rbk_mastery *table, struct card *card, rbk_name element) {
    if (!element || has_trait(card, element))
        return true;
    card->altered = rbki_traits_of(table, card);
    return rbki_add_trait(table, &card->altered, ELEMENT_TRAIT, element);
}

bool rbki_add_lineage_elements(const rbk_mastery *table, struct card *champion) {
    bool fits = true;
    FOR_EACH_CARD(under, table, champion->info.owner, RBK_ZONE_LINEAGE) {
        if (is_face_down(under) || !rbki_is_printed_with(&under->info, RBK_NAME_CHAMPION))
            continue;
        fits &= add_element(table, champion, under->info.element);
        for (size_t i = 0; i < COUNT_OF(under->info.more_elements); i++)
            fits &= add_element(table, champion, under->info.more_elements[i]);
    }
    return fits;
}

void rbki_reset_traits(rbk_mastery *table, struct card *card) {
    bool was_renamed = card->printed_name;
    card->altered = (struct traits){0};
    card->info.name = was_renamed ? card->printed_name : card->info.name;
    card->printed_name = 0;
    table->are_layers_fresh = false;
    if (!is_champion(table, card))
        return;
    if (was_renamed)
        rbki_find_bonus(table, card->info.owner);
    /* If they do not fit, the next working out of the layers reports that limit. */
    table->has_layers |= !rbki_add_lineage_elements(table, card);
}

void rbki_reset_champion(rbk_mastery *table, uint32_t player) {
    struct card *champion = champion_of(table, player);
    table->layered_at = 0;
    if (champion)
        rbki_reset_traits(table, champion);
}
