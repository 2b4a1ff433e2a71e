# shellcheck shell=bash
# Sourced by each benchmark, whose first argument is the build folder.
set -eu
export LC_ALL=C PATH="$1:$1/examples:$PATH"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# timed COMMAND...: sets $seconds to its wall time, and leaves its output in $scratch/out.
timed() {
    local start=$EPOCHREALTIME
    "$@" >"$scratch/out"
    seconds=$(awk "BEGIN { printf \"%.3f\", $EPOCHREALTIME - $start }")
}

# beside COMMAND...: times a peer, and prints how many times longer than $seconds it took.
beside() {
    local ours=$seconds
    timed "$@"
    awk "BEGIN { printf \"  %s: %.3f s, %.1fx\", \"$1\", $seconds, $seconds / $ours }"
}
