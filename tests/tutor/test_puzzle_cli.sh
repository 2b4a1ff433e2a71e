#!/bin/bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

answers '.seed == 7 and .complete and (.puzzles | length == 3 and all(.theme == "sacrifice" and
    .difficulty == "hard" and (.position | startswith("4x5:")) and (.solution | length > 0)))' \
    pasti dots puzzle --size 4x5 --theme sacrifice --difficulty hard --count 3 --seed 7
run pasti dots puzzle --seed 18446744073709551615 --json
prints '18446744073709551615'

run pasti dots puzzle 3x3 --seed 1
prints 'to play and win'
prints 'with --seed 1 --solutions'
check 'the solution is kept back' test "$(grep -c 'Best play' out)" -eq 0
run pasti dots puzzle 3x3 --seed 1 --solutions
prints 'Best play:'

run pasti dots puzzle --seed 1 --svg
exits 0
check 'six puzzles' test "$(grep -c ' to play, at ' out)" -eq 6
check 'no answers' test "$(grep -c dasharray out)" -eq 0
run pasti dots puzzle --seed 1 --svg --solutions
prints 'dasharray'

answers '.complete == false and (.puzzles | length) < 1000' \
    pasti dots puzzle --size 9x9 --difficulty hard --count 1000 --time 20ms
says 'the time ran out'

refuses 2 'a loop needs two rows' pasti dots puzzle --size 1x20 --theme double-deal-loop
refuses 2 'at least 5 boxes' pasti dots puzzle --size 2x2 --theme double-deal
refuses 2 'every position was tried' pasti dots puzzle --size 1x1
refuses 2 'ask for fewer' pasti dots puzzle --size 1x3 --theme take-all --count 1000
refuses 2 'did you mean sacrifice' pasti dots puzzle --theme sacrifise
refuses 2 'follows the size' pasti dots puzzle --size 3x3:0
refuses 2 'cannot be used together' pasti dots puzzle --svg --json
refuses 3 'at most 12' pasti dots puzzle --svg --count 13
refuses 3 'too large' pasti dots puzzle --size 40x40
finish
