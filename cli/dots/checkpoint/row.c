#include "dots/checkpoint/row.h"

/* An edge's ends are in rising order, which leaves this pair free to stand for a loop. */
enum { LOOP_FIRST = 1, LOOP_SECOND = 0 };

static uint8_t *put_number(uint8_t *out, int number) {
    if (number >= 0x80) *out++ = (uint8_t)(number | 0x80);
    *out++ = (uint8_t)(number >= 0x80 ? number >> 7 : number);
    return out;
}

static uint8_t *put_chains(uint8_t *out, int times, int first, int second, int length) {
    while (times-- > 0) out = put_number(put_number(put_number(out, first), second), length);
    return out;
}

Row row_from_finding(const Finding *finding, uint8_t chains[MOST_CHAIN_BYTES]) {
    uint8_t *out = chains;
    for (const FoundEdge *edge = finding->edge; edge < finding->edge + finding->count; edge++)
        out = put_chains(out, 1, lesser(edge->ends[0], edge->ends[1]),
                         greater(edge->ends[0], edge->ends[1]), edge->length);
    Separate separate = finding->separate;
    out = put_chains(out, separate.one, GROUND, GROUND, 1);
    out = put_chains(out, separate.two, GROUND, GROUND, 2);
    out = put_chains(out, separate.threes, GROUND, GROUND, 3);
    out = put_chains(out, separate.chain > 0, GROUND, GROUND, separate.chain);
    out = put_chains(out, separate.four_loops, LOOP_FIRST, LOOP_SECOND, 4);
    out = put_chains(out, separate.six_loops, LOOP_FIRST, LOOP_SECOND, 6);
    out = put_chains(out, separate.loop > 0, LOOP_FIRST, LOOP_SECOND, separate.loop);
    return (Row){{finding->board.rows, finding->board.cols, finding->margin.low,
                  finding->margin.high, (int64_t)finding->nodes},
                 chains,
                 (size_t)(out - chains)};
}

/* Negative where the bytes have run out. */
static int take_number(const Row *row, size_t *at) {
    if (*at >= row->chain_bytes) return -1;
    int low = row->chains[(*at)++];
    if (low < 0x80) return low;
    return *at < row->chain_bytes ? low % 0x80 + 0x80 * row->chains[(*at)++] : -1;
}

static bool add_chain(Finding *finding, int first, int second, int length) {
    if (first == LOOP_FIRST && second == LOOP_SECOND) {
        if (length < 4 || length % 2) return false;
        separate_add_loop(&finding->separate, length);
    } else if (first == GROUND && second == GROUND) {
        if (length < 1) return false;
        separate_add_chain(&finding->separate, length);
    } else {
        if (first < 0 || first > second || second > board_boxes(finding->board) ||
            finding->count == MAX_EDGES)
            return false;
        finding->edge[finding->count++] =
            (FoundEdge){{(uint16_t)first, (uint16_t)second}, (uint16_t)length};
    }
    return true;
}

bool row_to_finding(const Row *row, Finding *finding) {
    const int64_t *number = row->number;
    pasti_context unheard;
    *finding = (Finding){.nodes = (uint64_t)number[ROW_NODES]};
    if (board_make(&unheard, (uint64_t)number[ROW_ROWS], (uint64_t)number[ROW_COLS],
                   &finding->board) != PASTI_OK)
        return false;
    int boxes = board_boxes(finding->board);
    if (number[ROW_LOW] < -boxes || number[ROW_LOW] > number[ROW_HIGH] || number[ROW_HIGH] > boxes)
        return false;
    finding->margin = (Bounds){(int)number[ROW_LOW], (int)number[ROW_HIGH]};
    for (size_t at = 0; at < row->chain_bytes;) {
        int first = take_number(row, &at), second = take_number(row, &at);
        int length = take_number(row, &at);
        boxes -= length;
        if (length < 0 || boxes < 0 || !add_chain(finding, first, second, length)) return false;
    }
    return true;
}

static uint32_t fnv_step(uint32_t sum, uint8_t byte) { return (sum ^ byte) * 16777619U; }

uint32_t row_checksum(const Row *row) {
    uint32_t sum = 2166136261U;
    for (int index = 0; index < ROW_NUMBERS; index++)
        for (int shift = 0; shift < 64; shift += 8)
            sum = fnv_step(sum, (uint8_t)((uint64_t)row->number[index] >> shift));
    for (size_t at = 0; at < row->chain_bytes; at++) sum = fnv_step(sum, row->chains[at]);
    return sum;
}
