#!/bin/bash
# Reads and values large graphs, each under a memory limit of 1G. The peer is tsort, which reads the
# same file and only puts it in order.
# Usage: graphs.sh BUILD
# shellcheck source=bench/grundy/timing.sh
. "$(dirname "$0")/timing.sh"
moves=$scratch/moves

# random_moves NODES MOVES FORMAT: multiplying by a prime hides the order of the nodes.
random_moves() {
    awk -v nodes="$1" -v moves="$2" -v format="$3" 'BEGIN {
        srand(1)
        while (moves--) {
            from = 1 + int(rand() * (nodes - 1))
            printf format, from * 7919 % nodes + 1, int(rand() * from) * 7919 % nodes + 1
        } }'
}

# graph TITLE FLAG...
graph() {
    timed pasti grundy graph "$moves" --tokens 1e9 --mod 1000000008 --memory 1G "${@:2}"
    printf '%-48s %7s s' "$1" "$seconds"
}

random_moves 100000 1000000 '%d %d\n' >"$moves"
graph '10^6 moves, 10^5 names' && beside tsort "$moves" && echo
random_moves 1000000 10000000 '%d %d\n' >"$moves"
graph '10^7 moves, 10^6 names' && echo
graph '10^7 moves, --nodes 1000000' --nodes 1000000 && echo
random_moves 1000000 10000000 'node %d,node %d\n' >"$moves"
graph '10^7 moves, 10^6 names, as CSV' && echo
awk 'BEGIN { n = 10000000; for (i = 0; i < n; i++) print i * 7919 % n, i * 7919 % n + 1 }' >"$moves"
graph 'a path of 10^7 moves, shuffled' && echo

{
    echo 8
    for _ in {1..8}; do echo 50000 100000 1000000000 && random_moves 50000 100000 '%d %d\n'; done
} >"$moves"
timed pasti_menang <"$moves"
printf '%-48s %7s s\n' 'pasti_menang, 8 cases of the largest size' "$seconds"
