#!/bin/bash
# pasti-mpi, with real ranks that talk through shared memory.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
[ -x "$build/pasti-mpi" ] && command -v mpirun >/dev/null || exit 77

export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo
export ASAN_OPTIONS=detect_leaks=0 # Open MPI has leaks of its own
ranks() { mpirun --oversubscribe --bind-to none -n "$1" pasti-mpi dots solve "${@:2}"; }

check 'pasti itself needs no MPI' test -z "$(ldd "$build/pasti" | grep mpi)"

answers '.margin == 0 and (.variation | length) == 31' ranks 4 3x4 --threads 1
position=3x4:0000010000000000000010000000100
answers '.exact' pasti dots solve $position --all-moves
answers "[.moves[].margin] == $(jq -c '[.moves[].margin]' out)" ranks 3 $position --all-moves --threads 2 --memory 8M
refuses 2 'bits' ranks 2 3x3:0101
refuses 3 'time limit' ranks 2 5x5 --time 200ms --json
json '.exact == false'

tail -n +2 "$root/tests/dots/data/problems.tsv" | cut -f 1 | sed '5s/.*/nonsense/; 60q' >batch.txt
run pasti dots solve --batch batch.txt
jq -c '[.position, .margin, .error]' out >expected
for flags in '' '--checkpoint batch.db'; do
    # shellcheck disable=SC2086 # the flags are separate words
    run ranks 3 --batch $flags <batch.txt
    exits 2
    check 'the same answers in the same order' cmp expected <(jq -c '[.position, .margin, .error]' out)
done

# What any rank proves reaches the checkpoint, and what it holds reaches every rank.
answers '.margin == 0' ranks 3 3x4 --checkpoint shared.db --threads 1
whole=$(jq .nodes out)
answers ".margin == 0 and .nodes < $whole / 4" pasti dots solve 3x4 --checkpoint shared.db
answers ".margin == 0 and .nodes < $whole / 2" ranks 2 3x4 --checkpoint shared.db --threads 1
finish
