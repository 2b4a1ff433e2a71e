#!/bin/bash
# Usage: calibration.sh PASTI [POSITIONS]
# The player's chances at 100 ms on one thread, against solved results. By default they are those of
# held_out_openings.tsv, on which nothing may be trained or fitted.
set -euo pipefail
pasti=$1
file=${2:-$(dirname "$0")/held_out_openings.tsv}
positions() { tail -n +2 "$file"; }

# One process for each position, so that none is helped by the search of another.
positions | cut -f 1 | while read -r position; do
    "$pasti" dots move "$position" --time 100ms --threads 1 --json
done | jq -r '[.to_move, .chances.win] | @tsv' | paste <(positions) - | awk -F '\t' '
    function tally(band) {
        count[side, band]++; stated[side, band] += chance; real[side, band] += won
        variance[side, band] += chance * (1 - chance)
    }
    {
        won = $2 == "win"; side = $4; chance = $5
        tally((chance >= 0.1) + (chance >= 0.35) + (chance >= 0.65) + (chance >= 0.9))
        tally(5)
        squares += (chance - won) ^ 2
        if ($1 !~ /^5x5:/ || $3 != 46) next
        a_won = won == (side == "A"); all[a_won]++; seen[a_won] += (chance > 0.5) == won
    }
    END {
        split("0-10 10-35 35-65 65-90 90-100 All", bands, " ")
        print "To move\tChance, %\tPositions\tWins stated\tGive or take\tReal wins"
        for (s = 0; s < 2; s++) for (band = 0; band < 6; band++) {
            side = s ? "B" : "A"
            printf "%s\t%s\t%d\t%.1f\t%.1f\t%d\n", side, bands[band + 1], count[side, band],
                stated[side, band], 2 * sqrt(variance[side, band]), real[side, band]
        }
        printf "Brier score %.4f over %d positions.\n", squares / NR, NR
        if (all[0] + all[1] == 0) exit
        printf "At 46 undrawn it sees %d of the %d that A loses, and %d of the %d that A wins.\n",
            seen[0], all[0], seen[1], all[1]
    }'
