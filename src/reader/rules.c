#include "reader/rules.h"

#include "reader/letters.h"

bool is_dashes(const char *line)
{
    return kind_of(line[run_of(line, IS_DASH | IS_RULE | IS_SEPARATOR)]) & IS_END &&
           count_of(line, IS_DASH | IS_RULE) > 0;
}

bool is_plainly_a_rule(const char *line)
{
    return is_dashes(line) &&
           (count_of(line, IS_RULE) > 0 || run_of(line + run_of(line, IS_SEPARATOR), IS_DASH) > 2);
}

/* Dashes are a row only if they are drawn like the other rows. A Markdown table always has a rule
 * under its header. */
static void blank_out_rules(char *text, const char *original)
{
    const char *model = NULL;
    for (const char *line = text; *line; line += line_step(line))
        model = is_blank(line) || is_dashes(line) ? model : line;
    const size_t width = !model || has_any(model, ".0\n") ? 0 : count_of(model, IS_MARK);
    const bool barred = model && has_any(model, "|\n");
    bool under_header = false;
    for (char *line = text; *line; line += line_step(line)) {
        const size_t length = line_length(line);
        const bool is_header = is_blank(line) && memchr(original + (line - text), '|', length);
        if (is_dashes(line) &&
            (under_header || count_of(line, IS_RULE) ||
             (model && (count_of(line, IS_DASH) != width || has_any(line, "|\n") != barred))))
            blank_out(line, line + length);
        under_header = length ? is_header : under_header;
    }
}

/* A Markdown table must have a header, so people leave it empty. It is then a row too many. */
static void blank_out_empty_header(char *text)
{
    char *header = text + run_of(text, IS_SPACE) + strspn(text + run_of(text, IS_SPACE), " \n");
    const char *rule = header + strspn(header, "| \n");
    const size_t bars = count_of(header, IS_DELIMITER);
    if (*header != '|' || rule < header + line_step(header) || !is_dashes(rule) ||
        header[line_step(header) + strspn(header + line_step(header), " \n")] != '|')
        return;
    size_t rows = 0;
    for (const char *line = header; *line; line += line_step(line))
        rows += !is_blank(line) && !is_plainly_a_rule(line);
    if (rows == bars)
        blank_out(header, header + line_length(header));
}

void tidy_rules(char *text, const char *original)
{
    blank_out_empty_header(text);
    blank_out_rules(text, original);
}
