#include "pasti/call.h"
#include "service/service.h"
#include "support/testing.h"
#include "text/json_read.h"

#include <stdlib.h>
#include <string.h>

/* The reply must be JSON with this status, and must hold each of the texts, which end with NULL. */
static void check_call(pasti_context *context, pasti_workspace *workspace, const char *job,
                       const char *arguments, pasti_status status, ...) {
    pasti_workspace *own = NULL;
    if (!workspace) ASSERT_OK(context, pasti_workspace_new(context, &own));
    const char *reply;
    if (pasti_call(context, own ? own : workspace, job, arguments, &reply) != status)
        FAIL_TEST("%s", reply);
    JsonValue *root;
    size_t fault;
    ASSERT_OK(context, json_read(context, span_of(reply), &root, &fault));
    assert_int_equal(json_member(root, "error")->type == JSON_NULL, status == PASTI_OK);
    free(root);
    va_list texts;
    va_start(texts, status);
    for (const char *text; (text = va_arg(texts, const char *));) assert_contains(reply, text);
    va_end(texts);
    pasti_workspace_free(own);
}

#define ANSWERS(job, arguments, ...) \
    check_call(*state, NULL, job, arguments, PASTI_OK, __VA_ARGS__, NULL)
#define REFUSES(job, arguments, ...) \
    check_call(*state, NULL, job, arguments, PASTI_BAD_INPUT, __VA_ARGS__, NULL)

static void each_area_answers(void **state) {
    ANSWERS("dots solve", "{\"input\": \"2x2\", \"all_moves\": false, \"at\": null}",
            "\"margin\": 2", "\"text\": null");
    ANSWERS("dots solve", "{\"input\": \"2x2\", \"text\": true}", "\"margin\": 2", "A wins 3-1");
    ANSWERS("count",
            "{\"op\": \"sum\", \"length\": 1, \"column\": \"b\", \"values\": {\"file\": \"t.csv\", "
            "\"text\": \"a,b\\n5,1\\n6,1\"}}",
            "[\"0\", \"2\"]");
    ANSWERS("dots show", "{\"input\": \"1x2\", \"start\": \"swedish\"}", "1x2:1111101:0-0:A");
    ANSWERS("dots endgame", "{\"chains\": [3, 3]}", "\"margin\": -2");
    ANSWERS("knockout", "{\"chances\": [0.5, \"1/2\"], \"fractions\": true}", "\"2/5\"");
    ANSWERS("grundy octal", "{\"code\": \".77\"}", "\"period\": 12");
    ANSWERS("grundy graph", "{\"input\": [[\"a\", \"b\"], [\"b\", \"c\"]]}",
            "{\"a\": 0, \"b\": 1, \"c\": 0}");
    ANSWERS("count",
            "{\"then\": [{\"weights\": [1, 1]}], \"op\": \"sum\", \"weights\": [1, 2], "
            "\"length\": 2}",
            "[\"1\", \"5\", \"8\", \"4\"]");
}

static void errors_are_data(void **state) {
    REFUSES("dots slove", "{}", "did you mean 'dots solve'?");
    REFUSES("dots solve", "{\"imput\": \"2x2\"}", "did you mean 'input'?");
    REFUSES("dots solve", "{\"input\": \"2x2\"", "cut short");
    REFUSES("dots solve", "[\"2x2\"]", "must be a JSON object");
    REFUSES("dots solve", "{\"input\": \"2x2\", \"result\": 1}", "\"argument\": \"result\"");
    REFUSES("dots solve", "{\"input\": \"2x2\", \"threads\": 0}", "\"argument\": \"threads\"");
    REFUSES("dots solve", "{\"input\": \"2x2\", \"score\": \"0-0\\u0000!\"}", "null character");
    REFUSES("dots solve", "{\"input\": \"2x2\", \"result\": true, \"all_moves\": true}",
            "{\"action\": \"leave out\", \"argument\": \"result\"");
    REFUSES("dots solve", "{\"input\": \"2x2 b5\\n2x2 z9\", \"game\": 2}",
            "\"argument\": \"input\", \"line\": 2, \"game\": 2");
    REFUSES("knockout", "{\"chances\": [45, 50]}",
            "{\"action\": \"give\", \"argument\": \"percent\"");
    assert_string_equal(pasti_error_details(*state)->remedies[0].argument, "percent");
}

static void what_was_skipped_is_noted(void **state) {
    ANSWERS("count", "{\"op\": \"sum\", \"length\": 1, \"weights\": \"weight\\n3\\n5\"}",
            "[\"3\", \"5\"]", "\"notes\": [{\"message\": ");
}

static bool cancel(void *user, const pasti_progress *progress) {
    (void)user, (void)progress;
    return false;
}

/* Each game's note is many times as long as the game. */
static void notes_count_against_the_memory_limit(void **state) {
    for (int games = 2; games <= 5000; games *= 50) {
        Buffer arguments = {0};
        buffer_puts(&arguments, "{\"to\": \"moves\", \"memory\": \"1M\", \"input\": \"");
        buffer_repeat(&arguments, "1x1:1100:0-0:A\\n", (size_t)games);
        buffer_puts(&arguments, "\"}");
        bool fits = games < 5000;
        check_call(*state, NULL, "dots convert", arguments.text, fits ? PASTI_OK : PASTI_TOO_LARGE,
                   fits ? "made up an order" : "does not fit the memory limit", NULL);
        buffer_free(&arguments);
    }
}

static void a_stopped_call_has_a_result_and_its_limits_do_not_last(void **state) {
    pasti_context *context = *state;
    check_call(context, NULL, "dots solve",
               "{\"input\": \"5x5\", \"time\": \"1ms\", \"threads\": 1}", PASTI_OUT_OF_TIME,
               "\"exact\": false", "\"status\": \"out of time\"", NULL);
    assert_true(context->seconds == 0 && context->threads == 0);
    pasti_set_progress(context, cancel, NULL);
    check_call(context, NULL, "dots solve", "{\"input\": \"5x5\"}", PASTI_CANCELLED,
               "\"exact\": false", NULL);
}

static uint64_t nodes_for_3x3(pasti_context *context, pasti_workspace *workspace) {
    const char *reply;
    ASSERT_OK(context, pasti_call(context, workspace, "dots solve",
                                  "{\"input\": \"3x3\", \"threads\": 1}", &reply));
    return strtoull(strstr(reply, "\"nodes\": ") + strlen("\"nodes\": "), NULL, 10);
}

static void a_workspace_keeps_its_table(void **state) {
    pasti_workspace *workspace;
    ASSERT_OK(*state, pasti_workspace_new(*state, &workspace));
    uint64_t first = nodes_for_3x3(*state, workspace);
    assert_true(nodes_for_3x3(*state, workspace) < first / 10);
    pasti_workspace_free(workspace);
}

/* Every job copes with no arguments at all, and no help in the library names a flag. */
static void every_job_is_declared_soundly(void **state) {
    pasti_workspace *workspace;
    ASSERT_OK(*state, pasti_workspace_new(*state, &workspace));
    for (const Service *const *service = SERVICES; *service; service++) {
        const char *reply;
        pasti_status status =
            pasti_call(*state, workspace, (*service)->name, "{\"time\": \"1ms\"}", &reply);
        if (status == PASTI_FAILED || strstr(reply, " --")) FAIL_TEST("%s", reply);
        for (size_t list = 0; list < MAX_PARAMETER_LISTS; list++)
            for (const Parameter *one = (*service)->parameters[list]; one && one->name; one++) {
                assert_null(strstr(one->help, "--"));
                assert_int_equal(one->placeholder == NULL, one->kind == TAKES_NOTHING);
            }
    }
    pasti_workspace_free(workspace);
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(each_area_answers),
                                       TEST(errors_are_data),
                                       TEST(what_was_skipped_is_noted),
                                       TEST(notes_count_against_the_memory_limit),
                                       TEST(a_stopped_call_has_a_result_and_its_limits_do_not_last),
                                       TEST(a_workspace_keeps_its_table),
                                       TEST(every_job_is_declared_soundly)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
