/* A finding as a checkpoint stores it. docs/dots-long-solves.md defines the format. */
#ifndef CLI_DOTS_CHECKPOINT_ROW_H
#define CLI_DOTS_CHECKPOINT_ROW_H

#include "dots/solve/finding.h"

enum { ROW_ROWS, ROW_COLS, ROW_LOW, ROW_HIGH, ROW_NODES, ROW_NUMBERS };
enum { MOST_CHAIN_BYTES = 6 * (MAX_EDGES + MAX_BOXES) };

typedef struct {
    int64_t number[ROW_NUMBERS];
    const uint8_t *chains;
    size_t chain_bytes;
} Row;

/* The row points into `chains`. */
Row row_from_finding(const Finding *finding, uint8_t chains[MOST_CHAIN_BYTES]);

/* False unless it is well formed. */
bool row_to_finding(const Row *row, Finding *finding);

uint32_t row_checksum(const Row *row);

#endif
