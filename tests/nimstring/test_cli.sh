#!/bin/bash
# shellcheck source=tests/support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

two_corners=1x2:0000010 half_hearted=1x2:1111100 over=1x1:1111

answers '.loony == false and .nimber == 2 and (.regions | length == 1)' pasti dots nimstring 3x3
answers '[.regions[] | [.boxes, .nimber]] == [[[0], 0], [[1], 0]] and .winning_moves == []' \
    pasti dots nimstring $two_corners
answers '.loony and .nimber == null and .winning_moves == [{line: 6, name: "e2"}]' \
    pasti dots nimstring $half_hearted
answers '.nimber == 0 and .regions == [] and .nimstring_result == "loss"' pasti dots nimstring $over

run pasti dots nimstring $half_hearted
prints 'should decline'
prints 'Winning Nimstring is not always winning the game.'

run pasti dots nimstring 6x6 --time 20ms --json
exits 3
json '.exact == false and .nimber == null and .nimstring_result == null'
says '--time'
refuses 3 'the limit is 64' pasti dots nimstring 9x9
refuses 2 '2x2' pasti dots nimstring 2x2:101

run pasti dots nimstring --batch --time 500ms <<<$'1x1\nnonsense\n6x6\n'$half_hearted
exits 2
check 'one object a line' jq -es 'map(.exact) == [true, null, false, true] and .[1].error' out
finish
