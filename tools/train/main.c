/* Trains a Dots-and-Boxes model. docs/dots-player.md has the commands that made the built-in
 * ones. */
#include "base/pages.h"
#include "trainer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char USAGE[] =
    "usage: pasti-train small|large OUTPUT INPUT SECONDS FIRST_RATE LAST_RATE DESCENTS REUSE\n"
    "  small     is for boards of up to 30 boxes, and large for the rest\n"
    "  OUTPUT    the model; it and OUTPUT.state are rewritten every half minute\n"
    "  INPUT     a model to start from, or 'new'; where OUTPUT.state exists, that goes on instead\n"
    "  SECONDS   of processor time, on all cores together\n"
    "  RATE      of learning, which changes evenly from first to last\n"
    "  DESCENTS  of the tree search for each move of a game\n"
    "  REUSE     how often a position is learned from, on average\n";

static const double SECONDS_PER_SAVE = 30;

typedef struct {
    const char *output, *input;
    char state[FILENAME_MAX], partial[FILENAME_MAX];
    double seconds, first_rate, last_rate;
    Recipe recipe;
} Plan;

typedef struct {
    Learner learner;
    Model checked;
    uint8_t file[MODEL_BYTES + 1];
} Storage;

static bool read_plan(int count, char **words, Plan *plan) {
    double descents;
    double *numbers[] = {&plan->seconds, &plan->first_rate, &plan->last_rate, &descents,
                         &plan->recipe.reuse};
    if (count != 4 + (int)LENGTH_OF(numbers)) return false;
    for (size_t index = 0; index < LENGTH_OF(numbers); index++) {
        char *end;
        *numbers[index] = strtod(words[4 + index], &end);
        if (end == words[4 + index] || *end || !(*numbers[index] >= 0 && *numbers[index] < 1e9))
            return false;
    }
    bool small = strcmp(words[1], "small") == 0;
    plan->recipe.boards = small ? SMALL_BOARDS : LARGE_BOARDS;
    plan->recipe.descents = (int)descents;
    plan->output = words[2];
    plan->input = words[3];
    return (small || strcmp(words[1], "large") == 0) && plan->recipe.reuse >= 1 && descents >= 1 &&
           descents <= 200 &&
           snprintf(plan->state, FILENAME_MAX, "%s.state", plan->output) < FILENAME_MAX &&
           snprintf(plan->partial, FILENAME_MAX, "%s.part", plan->output) < FILENAME_MAX;
}

static pasti_status read_input(pasti_context *context, const Plan *plan, Storage *storage) {
    if (strcmp(plan->input, "new") == 0) {
        for (int phase = 0; phase < PHASES; phase++)
            network_randomise(&storage->learner.network[phase], &(Random){1});
        return PASTI_OK;
    }
    FILE *file = fopen(plan->input, "rb");
    if (!file) return BAD_INPUT(context, "cannot read %s", plan->input);
    size_t size = fread(storage->file, 1, sizeof storage->file, file);
    fclose(file);
    TRY(model_read(context, storage->file, size, &storage->checked));
    float_model_read(storage->file, storage->learner.network);
    return PASTI_OK;
}

static pasti_status load(pasti_context *context, const Plan *plan, Storage *storage) {
    Learner *learner = &storage->learner;
    FILE *file = fopen(plan->state, "rb");
    if (file) {
        pasti_status status = learner_read(context, file, learner);
        fclose(file);
        return status;
    }
    TRY(read_input(context, plan, storage));
    memcpy(learner->average, learner->network, sizeof learner->average);
    return PASTI_OK;
}

/* Each file is replaced at one stroke, so the trainer may be killed at any time. */
static pasti_status save(pasti_context *context, const Plan *plan, Storage *storage) {
    float_model_write(storage->learner.average, storage->file);
    for (int is_model = 0; is_model < 2; is_model++) {
        const char *path = is_model ? plan->output : plan->state;
        FILE *file = fopen(plan->partial, "wb");
        bool written = file && (is_model ? fwrite(storage->file, MODEL_BYTES, 1, file) == 1
                                         : learner_write(&storage->learner, file));
        if (!file || fclose(file) != 0 || !written || rename(plan->partial, path) != 0)
            return FAIL(context, PASTI_FAILED, "cannot write %s", path);
    }
    return PASTI_OK;
}

static double processor_seconds(void) { return (double)clock() / CLOCKS_PER_SEC; }

static pasti_status train(Job *job, const Plan *plan, Storage *storage, Trainer *trainer) {
    for (double due = SECONDS_PER_SAVE, done; (done = processor_seconds() / plan->seconds) < 1;) {
        double rate = plan->first_rate + done * (plan->last_rate - plan->first_rate),
               errors[PHASES];
        TRY(trainer_round(trainer, (float)rate, errors));
        if (job_seconds(job) < due) continue;
        due = job_seconds(job) + SECONDS_PER_SAVE;
        TRY(save(job->context, plan, storage));
        printf("%.0f s of processor time, %" PRIu64 " positions in all, squared errors",
               processor_seconds(), storage->learner.positions);
        for (int phase = 0; phase < PHASES; phase++) printf(" %.4f", errors[phase]);
        putchar('\n');
        fflush(stdout);
    }
    return save(job->context, plan, storage);
}

int main(int count, char **words) {
    Plan plan;
    if (!read_plan(count, words, &plan)) {
        fputs(USAGE, stderr);
        return 2;
    }
    pasti_context context = {.simd = machine_simd()};
    Job job;
    job_begin(&job, &context);
    Trainer *trainer = NULL;
    Storage *storage = pages_allocate(sizeof *storage);
    pasti_status status = storage ? load(&context, &plan, storage) : OUT_OF_MEMORY(&context);
    if (status == PASTI_OK) status = trainer_new(&job, &storage->learner, plan.recipe, &trainer);
    if (status == PASTI_OK) status = train(&job, &plan, storage, trainer);
    if (status != PASTI_OK) fprintf(stderr, "pasti-train: %s\n", pasti_error(&context));
    trainer_free(trainer);
    pages_free(storage, sizeof *storage);
    return status != PASTI_OK;
}
