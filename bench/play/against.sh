#!/bin/bash
# Usage: against.sh PASTI OTHER
# This build's player against another build's, on one thread each. It takes about half an hour.
set -euo pipefail
pasti=$1
other="pasti:$2 dots engine --threads 1"

match() { "$pasti" dots match 5 "$other" --time 100ms --threads 1 --json "$@"; }

for board in 5x5:200 7x7:100 9x9:50; do
    match --size "${board%:*}" --games "${board#*:}" --seed 1 |
        jq -r --arg size "${board%:*}" '"\($size): \(.players[0].wins) of \(.games | length)"'
done

# A match of one game has the first player as A. The games differ because the clock does.
for seed in $(seq 60); do
    match --games 1 --opening 0 --second-time 1s --seed "$seed"
done | jq -rs '"From the empty 5x5 as A, against 1 s: \(map(.players[0].wins) | add) of \(length)"'
