#!/bin/bash
# Usage: solve_openings.sh PASTI OTHER GAMES SEED
# Rows for calibration.sh: one solved 5x5 position from each game against another build, so that
# the positions are independent. They have 44, 45 and 46 lines undrawn in turn.
set -euo pipefail
pasti=$1
other="pasti:$2 dots engine --threads 1"

"$pasti" dots match 5 "$other" --size 5x5 --games "$3" --seed "$4" --time 50ms --grace 2s \
    --threads 1 --json --records |
    jq -r '.games | to_entries[] | (44 + .key % 3) as $undrawn |
        "\($undrawn) \(.value.record | split(" ")[:61 - $undrawn] | join(" "))"' |
    while read -r undrawn record; do
        "$pasti" dots solve "$record" --result --json |
            jq -r --arg undrawn "$undrawn" '[.position, .result, $undrawn] | @tsv'
    done
