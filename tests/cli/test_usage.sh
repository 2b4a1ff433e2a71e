#!/usr/bin/env bash
# What every command shares.
# shellcheck source=../support/cli.sh
. "$(dirname "$0")/../support/cli.sh"

run pasti --help
exits 0
sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\( [a-z][a-z]*\)\?\)  .*/\1/p' out >commands
check "the commands are listed" grep -qx "dots solve" commands
while read -ra command; do
    run pasti "${command[@]}" --help
    exits 0
    prints "Examples:"
    prints "pasti ${command[*]}"
    refuses 2 "did you mean --threads?" pasti "${command[@]}" --thraeds 1
done <commands

refuses 2 "did you mean 'dots solve'?" pasti dots slove 2x2
refuses 2 "did you mean 'dots solve'?" pasti dtos solve 2x2
refuses 2 "did you mean 'dots solve'?" pasti solve 2x2
refuses 2 "name a command" pasti
refuses 2 "--threads" pasti dots solve 2x2 --threads 0
refuses 2 "--time" pasti dots solve 2x2 --time soon
refuses 2 "--memory" pasti dots solve 2x2 --memory
refuses 2 "PASTI_SIMD" env PASTI_SIMD=sse pasti dots solve 2x2

run pasti dots solve 0x0 --json
exits 2
json 'keys == ["error"]'

answers '.margin == 2' pasti --threads 1 dots solve --memory=64M 2x2
answers '.simd == "scalar"' env PASTI_SIMD=scalar pasti --version

run sh -c 'pasti dots solve 2x2 >/dev/full'
exits 1
says "cannot write"
finish
