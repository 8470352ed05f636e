/* The whole language as rows of text, from which a host makes its help. */
#include "mastery/language/forms.h"
#include "mastery/language/phrases.h"

static void write_without_roles(writer *out, const char *pattern) {
    while (*pattern)
        if (*pattern == ':')
            pattern += strcspn(pattern, "| .]");
        else
            write_byte(out, (unsigned char)*pattern++);
}

static void write_form(writer *out, const char *title, struct form form) {
    rbki_write_format(out, "%s\t", title);
    write_without_roles(out, form.pattern);
    if (form.shared) {
        write_byte(out, ' ');
        write_without_roles(out, form.shared);
    }
    rbki_write_format(out, "\t%s\n", form.summary);
}

static void write_chapters(writer *out, const struct form *form) {
    for (const char *title = form->summary; form->pattern; form++)
        if (*form->pattern)
            write_form(out, title, *form);
        else
            title = form->summary;
}

void rbki_write_forms(writer *out) {
    write_chapters(out, rbki_script_forms);
    for (uint32_t kind = 0; kind < EVENT_KINDS; kind++)
        for (const struct command *each = kind_of(kind)->commands; each && each->pattern; each++)
            write_form(out, "Actions", form_of_action(each, (uint8_t)kind));
    write_chapters(out, rbki_forms);
    for (const struct short_form *each = rbki_short_forms; each->pattern; each++)
        write_form(out, "Short forms",
                   (struct form){.pattern = each->pattern, .summary = each->meaning});
    rbki_write_phrases(out);
    for (const struct form *question = rbki_questions; question->pattern; question++)
        write_form(out, "Questions", *question);
    rbki_write_text(out,
                    "Questions\tnumber of QUESTION\thow long a list is\n"
                    "Questions\tQUESTION seen by VIEWER\tin a player's or the spectator's view\n"
                    "Values\tVALUE...\t\nValues\tnot VALUE...\t\nValues\tat least|most N\t\n");
}
