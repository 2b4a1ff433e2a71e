#!/bin/bash
# Proves the published periods, and fails if one differs. Where ogsolve (beling/impartial-games) is
# on PATH, it then values the same heaps by its fastest method for that game.
# Usage: octal.sh BUILD [CODE...]
# shellcheck source=bench/grundy/timing.sh
. "$(dirname "$0")/timing.sh"
shift

while read -r code preperiod period last method; do
    [[ $# -eq 0 || " $* " == *" $code "* ]] || continue
    if [ "$period" = null ]; then
        timed pasti grundy octal "$code" --json --upto "$last"
    else
        timed pasti grundy octal "$code" --json --time 10m
    fi
    grep -qF "\"period\": $period, \"preperiod\": $preperiod," "$scratch/out" ||
        { echo "$code: wrong period" >&2 && exit 1; }
    printf '%-5s %9d heaps %8s s' "$code" "$last" "$seconds"
    if command -v ogsolve >/dev/null; then beside ogsolve "0$code" -n "$last" -m "$method"; fi
    echo
done <<'GAMES'
.127 46578 4 93167 rc2
.16 105351 149459 509622 rc
.56 326640 144 653570 rc
.376 2268248 4 4536507 rc
.354 10061916 1180 20126195 rc
.6 null null 1048576 rc
GAMES
