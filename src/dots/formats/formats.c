#include "dots/formats/formats.h"

#include "dots/formats/codecs.h"
#include "text/unicode.h"

const char *const FORMAT_NAMES[FORMAT_COUNT] = {"any",      "position",    "diagram", "moves",
                                                "trmph",    "littlegolem", "ccgc",    "dabble",
                                                "ksquares", "svg"};

struct Codec {
    Format format;
    bool (*recognised)(Span text);
    bool (*split)(Span *rest, Span *game);
    pasti_status (*read)(Reader *reader, Span text);
};

/* In the order tried. A diagram comes before a list because its title may begin with a size. */
static const Codec CODECS[] = {
    {PASTI_DOTS_FORMAT_TRMPH, trmph_recognised, list_split, list_read},
    {PASTI_DOTS_FORMAT_DIAGRAM, diagram_recognised, diagram_split, diagram_read},
    {PASTI_DOTS_FORMAT_MOVES, list_recognised, list_split, list_read},
    {PASTI_DOTS_FORMAT_POSITION, list_recognised, list_split, list_read},
};

static const Codec *codec_for(Format format, Span text) {
    for (const Codec *codec = CODECS; codec < CODECS + LENGTH_OF(CODECS); codec++)
        if (format == PASTI_DOTS_FORMAT_ANY ? codec->recognised(text) : codec->format == format)
            return codec;
    return NULL;
}

static pasti_status refuse_text(const GameFile *file) {
    Span rest = span_trim(file->text), first;
    if (!span_take_until(&rest, '\n', &first))
        return BAD_INPUT(file->context, "the input is empty");
    if (file->asked == PASTI_DOTS_FORMAT_SVG || contains(file->text, "<svg"))
        return BAD_INPUT(file->context, "SVG can be written but not read");
    if (file->asked != PASTI_DOTS_FORMAT_ANY)
        return BAD_INPUT(file->context, "'%.*s' is not in the %s format", SPAN_SHOWN(first),
                         FORMAT_NAMES[file->asked]);
    return BAD_INPUT(file->context,
                     "'%.*s' is not a position, a diagram or a game record; begin with the size in "
                     "boxes, as in '5x5 f3 h9'",
                     SPAN_SHOWN(first));
}

pasti_status game_file_open(pasti_context *context, Span bytes, Format format, GameFile *file) {
    *file = (GameFile){.context = context, .asked = format};
    TRY(text_decode(context, bytes, &file->storage, &file->text));
    file->rest = file->text;
    file->codec = codec_for(format, file->text);
    for (Span rest = file->text, game; file->codec && file->codec->split(&rest, &game);)
        file->count++;
    return file->count > 0 ? PASTI_OK : refuse_text(file);
}

void game_file_close(GameFile *file) { buffer_free(&file->storage); }

static void blame_place(const GameFile *file, size_t number, const char *at) {
    size_t line = 1;
    for (const char *c = file->text.text; c < at; c++) line += *c == '\n';
    if (contains(file->text, "\n")) context_prefix_error(file->context, "line %zu: ", line);
    if (file->count > 1) context_prefix_error(file->context, "game %zu, ", number);
}

pasti_status game_file_read(GameFile *file, size_t number, Game *game) {
    if (number == 0 && file->count > 1)
        return BAD_INPUT(file->context, "there are %zu games; pick one with --game N", file->count);
    if (number > file->count)
        return BAD_INPUT(file->context, "there is no game %zu: the input holds %zu", number,
                         file->count);
    if (number == 0) number = 1;
    if (number <= file->passed) {
        file->rest = file->text;
        file->passed = 0;
    }
    Span text = file->rest;
    for (; file->passed < number; file->passed++) file->codec->split(&file->rest, &text);
    *game = (Game){.format = file->codec->format};
    Reader reader = {.context = file->context, .asked = file->asked, .game = game, .at = text.text};
    pasti_status status = file->codec->read(&reader, text);
    if (status != PASTI_OK) blame_place(file, number, reader.at);
    return status;
}

pasti_status game_read(pasti_context *context, Span bytes, Format format, size_t number,
                       Game *game) {
    GameFile file;
    pasti_status status = game_file_open(context, bytes, format, &file);
    if (status == PASTI_OK) status = game_file_read(&file, number, game);
    game_file_close(&file);
    return status;
}
