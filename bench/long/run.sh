#!/bin/bash
# Usage: run.sh BUILD [POSITION]
# What a checkpoint costs and saves, and what ranks add, against one plain thread.
set -euo pipefail
export LC_ALL=C PATH="$1:$PATH" OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo
solve=(dots solve "${2:-4x4}" --threads 1 --memory 1G --json)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# row TITLE COMMAND...: the first is the plain one, whose margin all the others must find.
row() {
    "${@:2}" >last.json
    [ -e plain.json ] || cp last.json plain.json
    jq -ers '(.[0].margin == .[1].margin // error("the margins differ")) as $same |
        [.[1].seconds, .[1].seconds / .[0].seconds, .[1].nodes / .[0].nodes] | @tsv' plain.json last.json |
        awk -v title="$1" '{ printf "%-28s %8.2f %8.2f %8.2f\n", title, $1, $2, $3 }'
}

printf '%-28s %8s %8s %8s\n' '' seconds time nodes
row 'one thread' pasti "${solve[@]}"
row 'with a checkpoint' pasti "${solve[@]}" --checkpoint whole.db
echo "The checkpoint has $(stat -c %s whole.db) bytes."
timeout --foreground -s KILL "$(jq '.seconds * 0.7' last.json)" \
    pasti "${solve[@]}" --checkpoint killed.db --checkpoint-every 200ms || true
row 'resumed after a kill at 70%' pasti "${solve[@]}" --checkpoint killed.db
command -v pasti-mpi >/dev/null || exit 0
for ranks in 2 4 8; do
    row "$ranks ranks" mpirun --oversubscribe --bind-to none -n $ranks pasti-mpi "${solve[@]}"
done
