#!/bin/bash
# Usage: run.sh BUILD [POSITION]
# What a checkpoint costs and saves, and what ranks add, against one plain thread. The runs take
# turns for ROUNDS rounds (5 by default), and each figure is the median of the rounds' ratios.
set -euo pipefail
export LC_ALL=C PATH="$1:$PATH" OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo
solve=(dots solve "${2:-4x4}" --threads 1 --memory 1G --json)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# measure TITLE COMMAND...: the first of a round is the plain one, whose margin all must find.
measure() {
    local started=$EPOCHREALTIME
    "${@:2}" >answer.json
    jq ".wall = $EPOCHREALTIME - $started" answer.json >last.json
    [ -e plain.json ] || cp last.json plain.json
    jq -cs --arg title "$1" 'if .[0].margin != .[1].margin then error("the margins differ") else
        {$title, wall: .[1].wall, time: (.[1].wall / .[0].wall), nodes: (.[1].nodes / .[0].nodes)} end' \
        plain.json last.json >>results.json
}

for ((round = 0; round < ${ROUNDS:-5}; round++)); do
    rm -f plain.json ./*.db
    measure 'one thread' pasti "${solve[@]}"
    measure 'with a checkpoint' pasti "${solve[@]}" --checkpoint whole.db
    timeout --foreground -s KILL "$(jq '.wall * 0.7' last.json)" \
        pasti "${solve[@]}" --checkpoint killed.db --checkpoint-every 200ms >/dev/null || true
    measure 'resumed after a kill at 70%' pasti "${solve[@]}" --checkpoint killed.db
    command -v pasti-mpi >/dev/null || continue
    for ranks in 2 4 8; do
        measure "$ranks ranks" \
            mpirun --oversubscribe --bind-to core:overload-allowed -n $ranks pasti-mpi "${solve[@]}"
    done
done

printf '%-28s %8s %8s %15s %8s\n' '' seconds time '(least, most)' nodes
jq -rs 'def median: sort | .[length / 2 | floor];
    to_entries | group_by(.value.title) | sort_by(.[0].key)[] | map(.value) |
    [.[0].title, (map(.wall) | median), (map(.time) | median, min, max), (map(.nodes) | median)] | @tsv' \
    results.json | awk -F '\t' '{ printf "%-28s %8.2f %8.2f    (%.2f, %.2f) %8.2f\n", $1, $2, $3, $4, $5, $6 }'
echo "The checkpoint has $(stat -c %s whole.db) bytes."
