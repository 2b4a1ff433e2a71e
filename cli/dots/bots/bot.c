#include "dots/bots/bot.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only glibc declares it */

static const double SECONDS_TO_LEAVE = 0.1;

enum { READ_END, WRITE_END };

static int spawn_shell(const char *command, int input, int output, pid_t *process) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    sigset_t ignored_here;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *const words[] = {"sh", "-c", (char *)command, NULL};
    int error = posix_spawn(process, "/bin/sh", &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool make_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

pasti_status bot_start(pasti_context *context, const char *command, Bot *bot) {
    signal(SIGPIPE, SIG_IGN);
    int to[2] = {-1, -1}, from[2] = {-1, -1};
    pid_t process = 0;
    int error = make_pipe(to) && make_pipe(from)
                    ? spawn_shell(command, to[READ_END], from[WRITE_END], &process)
                    : errno;
    close(to[READ_END]);
    close(from[WRITE_END]);
    if (error) {
        close(to[WRITE_END]);
        close(from[READ_END]);
        return FAIL(context, PASTI_FAILED, "cannot start '%s': %s", command, strerror(error));
    }
    fcntl(to[WRITE_END], F_SETFL, O_NONBLOCK);
    *bot = (Bot){process, to[WRITE_END], .output.descriptor = from[READ_END]};
    return PASTI_OK;
}

void bot_stop(Bot *bot) {
    close(bot->input);
    double deadline = machine_seconds() + SECONDS_TO_LEAVE;
    for (Span line; machine_seconds() < deadline;)
        if (listener_next(&bot->output, deadline, &line) != HEARD_LINE) break;
    kill(-bot->process, SIGKILL);
    close(bot->output.descriptor);
    while (waitpid(bot->process, NULL, 0) < 0 && errno == EINTR) continue;
}

/* A bot that has closed its input may still have answered, so that shows only when it is heard. */
static bool send_all(Bot *bot, Span text) {
    while (text.length > 0) {
        if (!descriptor_ready(bot->input, POLLOUT, bot->deadline))
            return BOT_FORFEITS(bot, "did not read its input");
        ssize_t sent = write(bot->input, text.text, text.length);
        if (sent < 0 && errno == EPIPE) break;
        if (sent > 0) text = span_after(text, (size_t)sent);
    }
    return true;
}

bool bot_send(Bot *bot, Buffer *text) {
    bool sent = send_all(bot, buffer_span(text));
    buffer_free(text);
    return sent;
}

bool bot_say(Bot *bot, const char *text) { return send_all(bot, span_of(text)); }

bool bot_hear(Bot *bot, Span *line) {
    Heard heard = listener_next(&bot->output, bot->deadline, line);
    if (heard == HEARD_LINE) return true;
    return BOT_FORFEITS(bot, "%s",
                        heard == HEARD_END        ? "crashed or quit"
                        : heard == HEARD_TOO_MUCH ? "printed a line that does not end"
                                                  : "ran out of time");
}

bool bot_await(Bot *bot, const char *word, Span *rest) {
    for (Span first; bot_hear(bot, rest);) {
        if (span_take_word(rest, &first) && span_is(first, word)) return true;
        if (machine_seconds() > bot->deadline) return BOT_FORFEITS(bot, "ran out of time");
    }
    return false;
}
