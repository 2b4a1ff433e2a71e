/* Judges each column by its heading and by what most of its cells look like. */
#include "knockout/input/chance.h"
#include "knockout/input/layout.h"

#include <stdio.h>
#include <stdlib.h>
#include <strings.h>

static const struct {
    const char *noun, *flag;
} ROLE_WORDS[ROLES] = {
    {"name", "--name-column"}, {"chance", "--chance-column"}, {"follow-up", "--follow-up-column"}};

typedef struct {
    Heading heading;
    size_t filled, looks[LOOKS];
    bool counts_rows; /* 1, 2, 3, ... */
    bool taken;
} Column;

typedef struct {
    pasti_context *context;
    const Sheet *sheet;
    const Choices *choices;
    Layout *layout;
    Buffer *notes;
    Column *columns;
} Survey;

typedef struct {
    char text[96];
} Label;

static Span heading_text(const Survey *survey, size_t column) {
    size_t header = survey->layout->header;
    return header == ABSENT ? span_of("") : sheet_cell(survey->sheet, header, column);
}

static Label label_of(const Survey *survey, size_t column) {
    Label label;
    Span heading = heading_text(survey, column);
    if (heading.length > 0)
        snprintf(label.text, sizeof label.text, "column %zu ('%.*s')", column + 1,
                 SPAN_SHOWN(heading));
    else
        snprintf(label.text, sizeof label.text, "column %zu", column + 1);
    for (char *c = label.text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == '\x7F') *c = ' ';
    return label;
}

static void survey_columns(Survey *survey) {
    const Sheet *sheet = survey->sheet;
    size_t first_row = survey->layout->first_row;
    for (size_t at = 0; at < sheet->width; at++)
        survey->columns[at] = (Column){.heading = heading_of(heading_text(survey, at)),
                                       .counts_rows = sheet->row_count > first_row + 1};
    for (size_t row = first_row; row < sheet->row_count; row++) {
        for (size_t at = 0; at < sheet->width && at < sheet->rows[row].cell_count; at++) {
            Column *column = &survey->columns[at];
            Span cell = sheet_cell(sheet, row, at);
            if (cell.length == 0) continue;
            column->filled++;
            column->looks[look_of(cell)]++;
            uint64_t number;
            column->counts_rows &= span_take_unsigned(&cell, &number) && cell.length == 0 &&
                                   number == row - first_row + 1;
        }
    }
}

/* How strongly a column claims a role, where 0 is not at all. */
typedef enum { CLAIM_NONE, CLAIM_FAINT, CLAIM_GOOD, CLAIM_PLAIN } Claim;

static bool mostly(const Column *column, size_t count) {
    return count > 0 && 2 * count >= column->filled;
}

static Claim claim_by_cells(const Survey *survey, const Column *column) {
    const size_t *looks = column->looks;
    size_t certain = looks[LOOKS_LIKE_DECIMAL] + looks[LOOKS_LIKE_SHARE];
    size_t possible = certain + looks[LOOKS_LIKE_ZERO_OR_ONE] + looks[LOOKS_LIKE_PERCENTAGE];
    if (!mostly(column, possible) || column->counts_rows) return CLAIM_NONE;
    bool bare_fits = looks[LOOKS_LIKE_PERCENTAGE] == 0 ? survey->layout->header == ABSENT
                                                       : survey->choices->percent;
    return certain > 0 || bare_fits ? CLAIM_GOOD : CLAIM_FAINT;
}

static Claim claim_of(const Survey *survey, const Column *column, Role role) {
    Heading heading = column->heading;
    if (column->taken) return CLAIM_NONE;
    if (heading.role == role && heading.plain) return CLAIM_PLAIN;
    bool wordy = mostly(column, column->looks[LOOKS_LIKE_TEXT]);
    if (role == ROLE_NAME) {
        if (heading.role == role) return CLAIM_GOOD;
        return wordy && heading.role != ROLE_OTHER ? CLAIM_FAINT : CLAIM_NONE;
    }
    Claim by_cells = claim_by_cells(survey, column);
    if (heading.role == role)
        return by_cells ? CLAIM_GOOD : column->filled ? CLAIM_FAINT : CLAIM_NONE;
    bool open =
        role == ROLE_CHANCE ? heading.role == ROLE_UNKNOWN : survey->layout->header == ABSENT;
    return open && (role == ROLE_CHANCE || by_cells == CLAIM_GOOD) ? by_cells : CLAIM_NONE;
}

static void take(Survey *survey, Role role, size_t column) {
    survey->layout->columns[role] = column;
    if (column != ABSENT) survey->columns[column].taken = true;
}

static pasti_status take_chosen(Survey *survey, Role role) {
    Span chosen = span_trim(span_of(survey->choices->columns[role])), rest = chosen;
    const char *flag = ROLE_WORDS[role].flag;
    size_t found = ABSENT, width = survey->sheet->width;
    for (size_t column = 0; chosen.length > 0 && column < width; column++) {
        Span heading = heading_text(survey, column);
        if (heading.length != chosen.length ||
            strncasecmp(heading.text, chosen.text, chosen.length) != 0)
            continue;
        if (found != ABSENT)
            return BAD_INPUT(survey->context, "%s: two columns are headed '%.*s'; give its number",
                             flag, SPAN_SHOWN(chosen));
        found = column;
    }
    uint64_t number;
    if (found == ABSENT && span_take_unsigned(&rest, &number) && rest.length == 0 && number >= 1 &&
        number <= width)
        found = (size_t)number - 1;
    if (found == ABSENT && (role == ROLE_CHANCE || !span_is(chosen, "none")))
        return BAD_INPUT(survey->context,
                         "%s: there is no column '%.*s'; give a heading, or a number from 1 to %zu",
                         flag, SPAN_SHOWN(chosen), width);
    take(survey, role, found);
    return PASTI_OK;
}

/* With no header, columns are in the documented order, so the first of two is the chance. */
static pasti_status take_likeliest(Survey *survey, Role role) {
    size_t first = ABSENT, second = ABSENT, count = 0;
    Claim best = CLAIM_FAINT;
    for (size_t column = 0; column < survey->sheet->width; column++) {
        Claim claim = claim_of(survey, &survey->columns[column], role);
        if (claim < best) continue;
        if (claim > best) count = 0;
        best = claim;
        if (++count <= 2) *(count == 1 ? &first : &second) = column;
    }
    bool in_order = survey->layout->header == ABSENT && role == ROLE_CHANCE && count == 2;
    if (count > 1 && role != ROLE_NAME && !in_order)
        return BAD_INPUT(survey->context, "%s and %s might both be the %s; choose with %s",
                         label_of(survey, first).text, label_of(survey, second).text,
                         ROLE_WORDS[role].noun, ROLE_WORDS[role].flag);
    if (count == 0 && role == ROLE_CHANCE)
        return BAD_INPUT(
            survey->context,
            "no column holds chances such as 0.45, 45%% or 9/20; if one does, name it with %s",
            ROLE_WORDS[role].flag);
    if (count > 0 && role == ROLE_FOLLOW_UP && survey->layout->header == ABSENT)
        buffer_printf(survey->notes, "%s is taken as the follow-up; %s none ignores it\n",
                      label_of(survey, first).text, ROLE_WORDS[role].flag);
    if (count > 0 && role == ROLE_NAME && best == CLAIM_FAINT &&
        first > survey->layout->columns[ROLE_CHANCE])
        buffer_printf(survey->notes, "%s is taken as the name; %s none ignores it\n",
                      label_of(survey, first).text, ROLE_WORDS[role].flag);
    take(survey, role, first);
    return PASTI_OK;
}

/* A heading's percent sign settles 45. It does not change 0.45, as basketball's "FT%" shows. */
static void settle_percent(Survey *survey, Role role) {
    size_t at = survey->layout->columns[role];
    if (at == ABSENT) return;
    const Column *column = &survey->columns[at];
    bool percent = survey->choices->percent ||
                   (column->heading.percent && column->looks[LOOKS_LIKE_PERCENTAGE] > 0);
    survey->layout->percent[role] = percent;
    if (!percent && column->heading.percent && column->looks[LOOKS_LIKE_DECIMAL] > 0)
        buffer_printf(survey->notes, "in %s, 0.5 is taken as 50%%; --percent makes it 0.5%%\n",
                      label_of(survey, at).text);
}

static void note_unused(Survey *survey) {
    const Choices *choices = survey->choices;
    if (choices->columns[ROLE_CHANCE] || choices->columns[ROLE_FOLLOW_UP]) return;
    for (size_t at = 0; at < survey->sheet->width; at++) {
        if (claim_of(survey, &survey->columns[at], ROLE_CHANCE) < CLAIM_GOOD) continue;
        buffer_printf(survey->notes, "%s is ignored; %s or %s would use it\n",
                      label_of(survey, at).text, ROLE_WORDS[ROLE_CHANCE].flag,
                      ROLE_WORDS[ROLE_FOLLOW_UP].flag);
        return;
    }
}

static pasti_status assign_roles(Survey *survey) {
    static const Role BY_CERTAINTY[ROLES] = {ROLE_CHANCE, ROLE_FOLLOW_UP, ROLE_NAME};
    survey_columns(survey);
    for (Role role = 0; role < ROLES; role++)
        if (survey->choices->columns[role]) TRY(take_chosen(survey, role));
    for (size_t i = 0; i < ROLES; i++)
        if (!survey->choices->columns[BY_CERTAINTY[i]])
            TRY(take_likeliest(survey, BY_CERTAINTY[i]));
    settle_percent(survey, ROLE_CHANCE);
    settle_percent(survey, ROLE_FOLLOW_UP);
    note_unused(survey);
    return PASTI_OK;
}

pasti_status find_columns(pasti_context *context, const Sheet *sheet, const Choices *choices,
                          Layout *layout, Buffer *notes) {
    Survey survey = {context, sheet, choices, layout, notes, calloc(sheet->width, sizeof(Column))};
    pasti_status status = survey.columns ? assign_roles(&survey) : OUT_OF_MEMORY(context);
    free(survey.columns);
    return status;
}
