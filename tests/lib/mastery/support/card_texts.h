/* Compiling cards for a test. */
#ifndef TESTS_MASTERY_CARD_TEXTS_H
#define TESTS_MASTERY_CARD_TEXTS_H

#include <rulebook/mastery.h>

/* A text that uses most of the language. The caller frees it. */
char *sample_text(void);

/* A fault fails the test, and is printed. */
rbk_cards *compiled(const char *text);
rbk_cards *sample_cards(void);

/* Lays out a defined card for its owner, in a zone. */
uint32_t lay_defined(rbk_mastery *at, const rbk_cards *cards, const char *card_name, uint16_t owner,
                     uint16_t zone);

#endif
