/* Saving and loading a game at the terminal. */
#include "dots/formats/formats.h"
#include "dots/sitting.h"
#include "files.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool write_new_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wx");
    if (!file) return false;
    bool written = fputs(text, file) >= 0;
    if (fclose(file) == 0 && written) return true;
    int cause = errno;
    remove(path);
    errno = cause;
    return false;
}

pasti_status sitting_put_record(const Sitting *sitting, Buffer *out) {
    Format format = sitting->game.length > 0 ? PASTI_DOTS_FORMAT_MOVES : PASTI_DOTS_FORMAT_POSITION;
    return game_write(sitting->call->context, &sitting->game, format, out, NULL);
}

/* By way of a second file, so that a full disk cannot cost the earlier save. */
static pasti_status write_record(Sitting *sitting, const char *path) {
    pasti_context *context = sitting->call->context;
    Buffer text = {0}, beside = {0};
    buffer_printf(&beside, "%s.%ld", path, (long)getpid());
    pasti_status status = sitting_put_record(sitting, &text);
    if (text.failed || beside.failed) status = OUT_OF_MEMORY(context);
    if (status == PASTI_OK) {
        bool written = write_new_file(beside.text, text.text);
        if (!written || rename(beside.text, path) != 0)
            status = FAIL(context, PASTI_FAILED, "cannot write %s: %s", path, strerror(errno));
        if (written && status != PASTI_OK) remove(beside.text);
    }
    buffer_free(&text);
    buffer_free(&beside);
    return status;
}

pasti_status sitting_save(Sitting *sitting, const char *path, bool replace) {
    Buffer *last = &sitting->file;
    if (!replace && file_exists(path) && !(last->text && strcmp(last->text, path) == 0))
        return BAD_INPUT(sitting->call->context, "%s exists; 'save! %s' replaces it", path, path);
    TRY(write_record(sitting, path));
    last->length = 0;
    buffer_puts(last, path);
    return PASTI_OK;
}

pasti_status sitting_load(Sitting *sitting, const char *path) {
    Invocation *call = sitting->call;
    Buffer bytes = {0};
    Game game;
    pasti_status status = file_read(call, path, &bytes);
    if (status == PASTI_OK)
        status = game_read(call->context, buffer_span(&bytes), PASTI_DOTS_FORMAT_ANY, 0, &game);
    buffer_free(&bytes);
    if (status != PASTI_OK) return status;
    sitting->game = game;
    buffer_free(&sitting->file);
    return PASTI_OK;
}
