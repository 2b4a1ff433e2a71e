#include "terminal.h"

#include "report/error.h"

#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double PROGRESS_AFTER = 1, PROGRESS_INTERVAL = 0.2;

/* One interrupt can arrive twice: `timeout`, for one, signals the process and then its group. */
static const double ECHO_SECONDS = 1;

static atomic_bool interrupted;
static bool progress_wanted, progress_showing;
static double progress_shown_at;

static void on_interrupt(int signal_number) {
    static _Atomic double first_at;
    double now = machine_seconds();
    if (!interrupted) first_at = now;
    interrupted = true;
    if (signal_number != SIGINT || now - first_at < ECHO_SECONDS) return;
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
}

bool terminal_interrupted(void) { return interrupted; }

static void clear_progress(void) {
    if (progress_showing) fputs("\r\033[K", stderr);
    progress_showing = false;
}

static bool on_progress(void *user, const pasti_progress *progress) {
    (void)user;
    bool due = progress->seconds >= PROGRESS_AFTER &&
               fabs(progress->seconds - progress_shown_at) >= PROGRESS_INTERVAL;
    if (progress_wanted && due) {
        char percent[16] = "";
        if (progress->fraction >= 0)
            snprintf(percent, sizeof percent, "%.0f%%  ", floor(100 * progress->fraction));
        fprintf(stderr, "\r\033[K%.0f s  %s%.64s", progress->seconds, percent, progress->note);
        progress_showing = true;
        progress_shown_at = progress->seconds;
    }
    return !interrupted;
}

static bool drain_to_stdout(void *user, Span text) {
    Invocation *call = user;
    call->printed = true;
    clear_progress();
    return fwrite(text.text, 1, text.length, stdout) == text.length && fflush(stdout) == 0;
}

static bool understands_escapes(int descriptor) {
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void terminal_attach(Invocation *call) {
    const char *no_colour = getenv("NO_COLOR");
    call->colour = understands_escapes(STDOUT_FILENO) && !(no_colour && *no_colour);
    call->out = (Buffer){.drain = drain_to_stdout, .drain_user = call};
    progress_wanted = understands_escapes(STDERR_FILENO);
    pasti_set_progress(call->context, on_progress, NULL);

    /* Without SA_RESTART, so that a read that waits for input is interrupted too. */
    sigaction(SIGINT, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
}

void terminal_catch_termination(void) {
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_interrupt}, NULL);
}

void terminal_say(const char *format, ...) {
    clear_progress();
    va_list arguments;
    va_start(arguments, format);
    fputs("pasti: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
}

const char *style(const Invocation *call, Style wanted) {
    static const char *const ESCAPES[] = {"\033[0m",  "\033[1m",  "\033[2m", "\033[31m",
                                          "\033[32m", "\033[33m", "\033[34m"};
    return call->colour ? ESCAPES[wanted] : "";
}

void put_bar(Buffer *out, double fraction, int width) {
    static const char *const EIGHTHS[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    size_t eighths = (size_t)lround(fmin(fmax(fraction, 0), 1) * width * 8);
    buffer_repeat(out, "█", eighths / 8);
    buffer_puts(out, EIGHTHS[eighths % 8]);
}

void put_json_error(Invocation *call) {
    report_error(&(Json){.out = &call->out}, call->context);
    buffer_putc(&call->out, '\n');
}
