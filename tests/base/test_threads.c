#include "base/parallel.h"
#include "support/testing.h"

enum { TASKS = 5000 };

static void count_visit(void *shared, size_t index, unsigned worker) {
    (void)worker;
    ((int *)shared)[index]++;
}

static void every_task_runs_once(void **state) {
    for (unsigned threads = 1; threads <= 5; threads++) {
        int visits[TASKS] = {0};
        Job job;
        pasti_set_threads(*state, threads);
        job_begin(&job, *state);
        ASSERT_OK(*state, parallel_for(&job, TASKS, count_visit, visits, 0, 1));
        for (size_t i = 0; i < TASKS; i++) assert_int_equal(visits[i], 1);
    }
}

static void do_nothing(void *shared, size_t index, unsigned worker) {
    (void)shared, (void)index, (void)worker;
}

static bool cancel(void *user, const pasti_progress *progress) {
    (void)user, (void)progress;
    return false;
}

static void an_endless_loop_stops_for_time_and_for_cancelling(void **state) {
    Job job;
    pasti_set_threads(*state, 3);
    pasti_set_time(*state, 0.001);
    job_begin(&job, *state);
    ASSERT_FAILS(*state, parallel_for(&job, SIZE_MAX / 2, do_nothing, NULL, 0, 1),
                 PASTI_OUT_OF_TIME, "--time");

    pasti_set_progress(*state, cancel, NULL);
    job_allow_time(&job, 1000);
    assert_int_equal(parallel_for(&job, SIZE_MAX / 2, do_nothing, NULL, 0, 1), PASTI_CANCELLED);
    job_allow_time(&job, 1000);
    assert_true(job_stopped(&job));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(every_task_runs_once),
        TEST(an_endless_loop_stops_for_time_and_for_cancelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
