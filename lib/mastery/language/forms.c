/* Finding the form that a statement has, and reading it. */
#include "mastery/language/forms.h"

#include "mastery/state/wording.h"

const struct form *rbki_form_of(const struct statement *statement) {
    const struct form *form = rbki_forms;
    while (form->pattern && (form->op != statement->op || form->kind != statement->kind))
        form++;
    return form->pattern ? form : NULL;
}

/* The first pass gathers the directions, and the second gives them all to the earlier clauses. */
void rbki_join_directions(rbk_mastery *table, uint32_t first) {
    int32_t directions = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = first; i < COUNT(table, NODES); i += node_at(table, i)->size) {
            struct node *clause = node_at(table, i);
            if (clause->op == IF_FACING && clause->role == ROLE_NEEDS)
                clause->value = directions |= clause->value;
        }
    }
}

/*
 * A card's first element has a field of its own, and the others share the next. In a definition, a
 * cost of X is a fact about the card and not a number to work out.
 */
static void sort_card_clauses(struct reading *reading, const struct statement *statement) {
    uint8_t element = rbki_role_called(reading, span_of("element"));
    uint8_t cost = rbki_role_called(reading, span_of("cost"));
    bool has_element = false;
    for (uint32_t i = statement->first_node; i < COUNT(reading->table, NODES);
         i += node_at(reading->table, i)->size) {
        struct node *clause = node_at(reading->table, i);
        if (clause->role == element && has_element)
            clause->role = rbki_role_called(reading, span_of("more_elements"));
        has_element |= clause->role == element;
        if (clause->role == cost && clause->op == NUMBER_X && is_definition(statement))
            *clause = (struct node){.op = NUMBER_BITS,
                                    .role = rbki_role_called(reading, span_of("printed")),
                                    .value = RBK_PRINTED_X,
                                    .size = 1};
    }
}

/* The herbs are the arguments of `gather`, so that they are checked and copied as any token is. */
static bool name_herbs(struct reading *reading) {
    static const char *const HERBS[] = {"Blightroot", "Fraysia",     "Manaroot",
                                        "Razorvine",  "Silvershine", "Springleaf"};
    for (size_t i = 0; i < COUNT_OF(HERBS) && !reading->status; i++) {
        rbk_name name = 0;
        reading->status = rbki_intern(reading->table, span_of(HERBS[i]), &name, reading->error);
        struct node *node = node_at(reading->table, rbki_open_node(reading, NAME_DEFINED, 0));
        node->name = name;
        node->role = ROLE_VALUE;
    }
    return !reading->status;
}

static bool try_form(struct reading *reading, struct form form, struct statement *statement) {
    /* Outside a resolution, a script's `if` and `let` are run by the host. */
    if ((form.op == DO_IF || form.op == DO_LET) &&
        (statement->traits & (IN_SCRIPT | IN_RESOLUTION)) == IN_SCRIPT)
        return false;
    statement->op = form.op;
    statement->kind = form.kind;
    reading->vocabulary = rbki_vocabulary_of(form.op);
    reading->takes_waiver =
        form.op == DO_FULL_PLAY || (form.op == DO_ABILITY && form.kind == RBK_ABILITY_PERMIT);
    reading->is_script = statement->traits & IN_SCRIPT && !is_definition(statement);
    if (reading->status || !rbki_match_command(reading, form.pattern, form.shared))
        return false;
    if (reading->vocabulary->schema == &rbki_card_schema)
        sort_card_clauses(reading, statement);
    return true;
}

/* The forms of abilities all begin alike, and are told apart by the word after the label. */
static bool is_other_ability(const struct form *form, struct word after_label) {
    return form->op == DO_ABILITY && *form->pattern == *ABILITY_LEAD &&
           to_lower(*after_label.start) != form->pattern[strlen(ABILITY_LEAD)];
}

/*
 * The actions are tried from the last kind to the first, because later kinds have the more
 * particular patterns: "move 2 sheen from" must be tried before "move".
 */
static bool try_every_form(struct reading *reading, struct statement *statement) {
    struct verb verb = verb_of(reading);
    struct word after_label = {0};
    for (const struct form *form = rbki_forms; form->pattern; form++) {
        if (!has_initial(verb, form->pattern) || !*form->pattern ||
            (is_word(after_label) && is_other_ability(form, after_label)) ||
            !is_verb_of(verb, form->pattern))
            continue;
        if (try_form(reading, *form, statement))
            return true;
        /* The first is tried whatever that word is, so that an error is reported there. */
        if (form->op == DO_ABILITY && !verb.is_any && !reading->slips.on_trial)
            after_label = rbki_word_at(word_after(reading).end, reading->end);
    }
    for (uint8_t kind = EVENT_KINDS; kind-- > 0;)
        for (const struct command *each = kind_of(kind)->commands; each && each->pattern; each++)
            if (is_verb_of(verb, each->pattern) &&
                try_form(reading, form_of_action(each, kind), statement))
                return true;
    reading->is_script = statement->traits & IN_SCRIPT;
    return false;
}

bool rbki_read_form(struct reading *reading, struct statement *statement) {
    if (!try_every_form(reading, statement))
        return false;
    rbki_join_directions(reading->table, statement->first_node);
    return statement->op != DO_SUMMON || statement->kind != AS_HERB || name_herbs(reading);
}

/*
 * In two places the verb alone is read. On a card, the command will be refused whatever follows. In
 * a save, nothing needs its arguments, and reading them could add names that the save lacks.
 */
bool rbki_read_hosts_form(struct reading *reading, struct statement *statement) {
    bool is_verb_enough = reading->is_stored || !reading->is_script;
    struct verb verb = verb_of(reading);
    for (const struct form *form = rbki_script_forms; form->pattern; form++) {
        if (!is_verb_of(verb, form->pattern))
            continue;
        statement->op = form->op;
        statement->kind = statement->traits & HAS_BLOCK ? OPENS_BLOCK : 0;
        if (*form->pattern && (is_verb_enough ? rbki_says_any(reading->word, form->pattern)
                                              : try_form(reading, *form, statement)))
            return true;
    }
    return false;
}
