/* What Yes and No do, for the questions that the rules ask and for offers to pay. */
#ifndef RBKI_MASTERY_CONSENTS_H
#define RBKI_MASTERY_CONSENTS_H

#include "core/writer.h"
#include "mastery/state/table.h"

/* What the rules ask by the waiting decision, or null if its kind and label say enough. */
const char *rbki_question_of_rules(const rbk_mastery *table);

/* Writes "Yes" or "No" for that decision, and what the answer does if that is known. */
void rbki_describe_consent(const rbk_mastery *table, bool is_yes, writer *out);

#endif
