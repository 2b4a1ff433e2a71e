#!/bin/bash
# dots engine and dots match.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"

engine() { run pasti dots engine --protocol "$1" "${@:3}" <<<"$2"; }

engine pasti $'pasti\nposition 1x1 b1 b3 a2\ngo\nshow\nposition 1x1 b1 b1\ngo\nlevel 9\nfly\nisready\nquit'
exits 0
prints 'pastiok'
prints 'info margin 1 '
prints 'bestmove c2'
prints 'legal c2'
prints 'error there is no position'
prints "error unknown command 'fly'"
prints 'readyok'
engine pasti $'position 6x6\ngo infinite\nstop'
prints 'info estimate'

engine codingame $'2\nB\n0 3\n1\nB1 R'
prints 'B1 R'
engine codingame $'2\nA\n1 1\n2\nA2 B\nA1 T'
prints 'A2 B'
engine codingame $'2\nA\n0 0\n1\nC1 R'
exits 2
says 'line 5'

engine sau $'name?\nnew white\nmove 3 AAAABABAA\nquit' --level 2 --seed 1
prints 'name pasti'
prints 'move 2 BBA'
engine sau $'new white\nmove 2 AABAAB'
exits 2
says 'already drawn'

for protocol in pasti codingame sau; do
    answers '[.players[].forfeits] == [0, 0] and all(.games[]; .score.A + .score.B == 25)' \
        pasti dots match 2 "$protocol:pasti dots engine --protocol $protocol --level 3 --time 1ms" \
        --games 2 --seed 1 --time 1ms --grace 1m
done
answers '[.players[].forfeits] == [0, 0]' \
    pasti dots match rules 'pasti:pasti dots engine' --size 2x3 --games 2 --seed 1 --clock 1m --increment 1s

# forfeits WORDS PLAYER: both games are lost so.
forfeits() {
    answers "[.games[] | .winner == 1 and (.forfeit | contains(\"$1\"))] == [true, true]" \
        pasti dots match 2 "$2" --games 2 --seed 1 --time 1ms --grace "${3:-1m}"
}
forfeits 'crashed' 'pasti:exit 1'
forfeits 'ran out of time' 'codingame:sleep 60' 1ms
forfeits 'ran out of time' 'pasti:yes' 1ms
forfeits 'no move' 'codingame:yes hello'
forfeits 'already drawn' 'codingame:yes A1 L'
forfeits 'does not end' 'pasti:yes | tr -d "\n"'
forfeits 'after its turn' 'sau:echo name x; echo move 2 AAAAFE; cat >/dev/null'

for level in 2 3 4; do
    answers '.share >= 0.7 and .elo_interval[0] > 0' \
        pasti dots match "$level" "$((level - 1))" --games 100 --seed 1 --time 1ms
done

run pasti dots match 3 2 --games 4 --size 3x3 --seed 1 --time 1ms --save games.txt
prints '95% interval'
opening() { pasti dots convert games.txt --game "$1" --at 4 --to position; }
check 'a pair shares its opening' test "$(opening 1)" = "$(opening 2)" -a "$(opening 2)" != "$(opening 3)"
answers '.score.A + .score.B == 9' pasti dots review games.txt --game 4
refuses 2 'only for 5x5' pasti dots match 2 sau:bot --size 3x3
refuses 2 'is not a player' pasti dots match 2 ./bot

run python3 "$root/examples/drive_engine.py"
exits 0
check 'a whole game' test "$(wc -w <out)" -eq 27
finish
