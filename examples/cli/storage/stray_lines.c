#include "storage/stray_lines.h"

#include <rulebook/rulebook.h>

#include <string.h>

typedef struct scan {
    const char *at, *end;
    line_visitor *visit;
    void *context;
} scan;

/* The first of `stops` from here on, or the end of the record. */
static const char *find(const scan *text, const char *stops) {
    const char *at = text->at;
    while (at < text->end && !strchr(stops, *at))
        at++;
    return at;
}

static void skip_spaces(scan *text) {
    for (size_t length; (length = rbk_space_length(text->at, (size_t)(text->end - text->at)));)
        text->at += length;
}

static bool skip_comment(scan *text) {
    if (text->at == text->end || (*text->at != '{' && *text->at != ';'))
        return false;
    bool has_braces = *text->at == '{';
    text->at = find(text, has_braces ? "}" : "\r\n");
    text->at += has_braces && text->at < text->end;
    return true;
}

/* A tag's value may hold a brace or a semicolon, and neither starts a comment there. */
static void skip_tag(scan *text) {
    for (bool is_quoted = false; text->at < text->end; text->at++) {
        char letter = *text->at;
        if (letter == '\r' || letter == '\n' || (letter == ']' && !is_quoted))
            return;
        is_quoted ^= letter == '"' && text->at[-1] != '\\';
    }
}

/* Visits the titles below opening comments. The library tells a title from the game itself. */
static void visit_titles(scan *text) {
    while (skip_comment(text)) {
        for (skip_spaces(text); skip_comment(text);)
            skip_spaces(text);
        rbk_bookmark mark = {.size = sizeof mark};
        rbk_skip_game(text->at, (size_t)(text->end - text->at), &mark, NULL);
        scan title = {.at = text->at, .end = text->at + mark.record_start};
        for (const char *end; title.at < title.end; title.at = end, skip_spaces(&title)) {
            end = find(&title, "\r\n");
            text->visit(text->context, title.at, (size_t)(end - title.at));
        }
        text->at = title.end;
    }
}

/*
 * A variation that cannot be played is kept as text, with any escape line in it. If the next such
 * line in the new record is this one, it returns true and moves `kept` on.
 */
static bool is_kept(const char **kept, const char *line, size_t length) {
    for (const char *at = *kept; at; at = strstr(at + 1, "\n%"))
        if (strncmp(at + 1, line, length) == 0 && at[1 + length] == '\n') {
            *kept = strstr(at + 1, "\n%");
            return true;
        }
    return false;
}

void visit_stray_lines(const contents *old, const contents *new, line_visitor *visit,
                       void *context) {
    scan text = {old->data, old->data + old->size, visit, context};
    visit_titles(&text);
    const char *kept = strstr(new->data, "\n%");
    while (text.at < text.end) {
        const char *start = text.at;
        if (*start == '%' && start > old->data && (start[-1] == '\n' || start[-1] == '\r')) {
            text.at = find(&text, "\r\n");
            if (!is_kept(&kept, start, (size_t)(text.at - start)))
                visit(context, start, (size_t)(text.at - start));
        } else if (*start == '[') {
            skip_tag(&text);
        } else if (!skip_comment(&text)) {
            text.at++;
        }
    }
}
