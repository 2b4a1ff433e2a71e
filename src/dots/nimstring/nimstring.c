/* From a position to its regions' nimbers and its winning lines. */
#include "dots/nimstring/regions.h"
#include "dots/nimstring/search.h"
#include "dots/nimstring/weave.h"
#include "dots/theory/offer.h"

#include <stdlib.h>

enum { NOT_FOUND = -1 };

typedef struct {
    pasti_dots_nimstring public;
    Regions regions;
    const pasti_dots_region *region_list[MAX_BOXES];
    int winning_lines[MAX_LINES];
} Result;

typedef struct {
    Job job;
    const Position *position;
    Position rest; /* once all on offer is taken */
    Weave weave;   /* of the rest */
    unsigned piece_nimbers[MAX_BOXES];
    NimSearch *search;
    Result *result;
} Analysis;

static JunctionSet junctions_of(const WovenPiece *piece) {
    return UINT64_MAX >> (WEB_JUNCTIONS - piece->junction_count);
}

static void add_nimber(int *sum, int nimber) {
    *sum = *sum == NOT_FOUND || nimber == NOT_FOUND ? NOT_FOUND : *sum ^ nimber;
}

static void value_piece(Analysis *analysis, int index) {
    const WovenPiece *piece = &analysis->weave.pieces[index];
    if (!job_stopped(&analysis->job))
        analysis->piece_nimbers[index] =
            nim_search_value(analysis->search, &piece->web, junctions_of(piece));
    add_nimber(&analysis->result->regions.of_box[piece->box]->nimber,
               job_stopped(&analysis->job) ? NOT_FOUND : (int)analysis->piece_nimbers[index]);
}

/* Small pieces go first, so that a search that is stopped has the most to show. */
static void value_regions(Analysis *analysis) {
    const Weave *weave = &analysis->weave;
    Result *result = analysis->result;
    for (int i = 0; i < weave->loose_count; i++)
        region_of_line(&result->regions, analysis->rest.board, weave->loose_lines[i])->nimber ^= 1;
    for (unsigned size = 1; size <= WEB_JUNCTIONS; size++)
        for (int i = 0; i < weave->piece_count; i++)
            if (weave->pieces[i].junction_count == size) value_piece(analysis, i);
    for (size_t i = 0; i < result->regions.count; i++) {
        const pasti_dots_region *region = result->region_list[i] = &result->regions.list[i];
        result->public.loony |= region->loony;
        add_nimber(&result->public.nimber, region->nimber);
    }
}

/* Whether the line is proven to win. Unless it leaves a loony position, taking what is then on
 * offer leads to the rest itself, or to the rest less one short chain. */
static bool line_wins(Analysis *analysis, int line) {
    Position after = *analysis->position;
    bool moves_again = position_play(&after, line) > 0;
    if (offer_find(&after).price > 0) return moves_again;
    int sum = analysis->result->public.nimber;
    if (sum == NOT_FOUND) return false;
    if (analysis->rest.drawn[line]) return moves_again == (sum != 0);
    WovenLine woven = analysis->weave.lines[line];
    if (woven.piece == NO_PIECE) return sum == 1;
    const WovenPiece *piece = &analysis->weave.pieces[woven.piece];
    return sum != 0 && !job_stopped(&analysis->job) &&
           nim_search_cut_gives(analysis->search, &piece->web, junctions_of(piece), woven.cut,
                                analysis->piece_nimbers[woven.piece] ^ (unsigned)sum) &&
           !job_stopped(&analysis->job);
}

static pasti_status analyse(Analysis *analysis) {
    const Position *position = analysis->position;
    Result *result = analysis->result;
    offer_take_all(&analysis->rest);
    TRY(weave_position(analysis->job.context, &analysis->rest, &analysis->weave));
    unsigned most_junctions = 0;
    for (int i = 0; i < analysis->weave.piece_count; i++)
        if (analysis->weave.pieces[i].junction_count > most_junctions)
            most_junctions = analysis->weave.pieces[i].junction_count;
    analysis->search = nim_search_new(&analysis->job, most_junctions);
    if (!analysis->search) return OUT_OF_MEMORY(analysis->job.context);

    regions_find(position, &result->regions);
    result->public = (pasti_dots_nimstring){.regions = result->region_list,
                                            .region_count = result->regions.count,
                                            .winning_lines = result->winning_lines};
    value_regions(analysis);
    for (int line = 0; line < board_lines(position->board); line++)
        if (!position->drawn[line] && line_wins(analysis, line))
            result->winning_lines[result->public.winning_line_count++] = line;
    result->public.exact = !job_stopped(&analysis->job);
    result->public.nodes = nim_search_nodes(analysis->search);
    nim_search_free(analysis->search);
    return analysis->job.stop;
}

pasti_status pasti_dots_nimstring_solve(pasti_context *context, const pasti_dots_position *position,
                                        pasti_dots_nimstring **result) {
    *result = NULL;
    Analysis *analysis = calloc(1, sizeof *analysis);
    Result *made = calloc(1, sizeof *made);
    pasti_status status;
    if (analysis && made) {
        job_begin(&analysis->job, context);
        analysis->position = position;
        analysis->rest = *position;
        analysis->result = made;
        status = analyse(analysis);
    } else {
        status = OUT_OF_MEMORY(context);
    }
    free(analysis);
    if (status == PASTI_OK || status == PASTI_OUT_OF_TIME || status == PASTI_CANCELLED)
        *result = &made->public;
    else
        free(made);
    return status;
}

void pasti_dots_nimstring_free(pasti_dots_nimstring *result) { free(result); }
