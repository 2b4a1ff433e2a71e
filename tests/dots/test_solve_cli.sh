#!/usr/bin/env bash
# shellcheck source=../support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

game=5x5:001100111111001000010111100110001110011011010011010011000001:3-3:A
answers '.exact and .margin == 1 and .bounds == [1, 1] and .result == "win" and .to_move == "A"
    and .final == {A: 13, B: 12} and .best == .variation[0] and (.variation | length) == 30
    and ([.moves[] | select(.margin == 1).name] == ["b11", "a10"])' \
    pasti dots solve $game --all-moves
run pasti dots solve $game --all-moves
prints "A wins 13-12 with best play."
prints "5x5 boxes (6x6 dots)"
prints "+1*"
check "no colour in a pipe" test -z "$(tr -cd '\033' <out)"

answers '.result == "loss" and .variation == [.best]' pasti dots solve 3x3 --result
answers '.result == "tie" and .margin == 0' pasti dots solve 1x2 --result
answers '.best == null and .margin == 0 and .result == "win" and .variation == []' \
    pasti dots solve 1x1:1111:0-1:B
answers '.position == "2x2:100000100000:0-0:A"' pasti dots solve "2x2 b5 a4"

# Twelve rows of twelve boxes: 156 lines undrawn, and no play left but to count.
rows=12x12:$(printf '1%.0s' {1..156})$(printf '0%.0s' {1..156})
answers '.margin == -100 and (.variation | length) == 156' pasti dots solve "$rows"

printf '2x2\nnonsense\n\n5x5\n2x3\n' >positions
run pasti dots solve --batch positions --time 500ms
exits 2
check "an answer for each line, in order" jq -es \
    'map(.margin) == [2, null, null, -2] and (.[1] | has("error")) and .[2].exact == false' out

run pasti dots solve 5x5 --time 50ms --json
exits 3
json '.margin == null and .final == null and .result == null and .bounds[0] < .bounds[1] and .best'
says "--time"

# One Ctrl-C that arrives twice, as under `timeout`. The stop between keeps the two from merging.
pasti dots solve 5x5 --threads 1 >out 2>err &
field() { cut -d ' ' -f "$2" "/proc/$1/stat" 2>/dev/null; }
while [ "$(field $! 14)" -lt 20 ]; do sleep 0.01; done # ticks of work
kill -INT $! && kill -STOP $!
while [[ $(field $! 3) == [RSD] ]]; do :; done
kill -INT $! && kill -CONT $!
status=0
wait $! || status=$?
exits 130
prints "at least -25, at most 25"

refuses 2 "12" pasti dots solve 2x2:101
refuses 2 "b5" pasti dots solve "2x2 b5 b5"
refuses 2 "score" pasti dots solve 2x2:100000100000:1-0:A
refuses 3 "32" pasti dots solve 33x1
refuses 3 "256" pasti dots solve 17x16
refuses 2 "--result" pasti dots solve 2x2 --result --all-moves
finish
