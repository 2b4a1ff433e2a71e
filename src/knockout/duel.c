#include "knockout/duel.h"

/* Solves flow = entering + flow * lap->on by eliminating FOLLOW_UP. Each pivot is the sum of the
 * ways to leave, not 1 minus the way to stay; it is zero exactly where there is no way out. */
Laps laps_of(const Passage *lap, Flow entering) {
    double to_first = lap->on[FOLLOW_UP][FIRST_SHOT], to_follow_up = lap->on[FIRST_SHOT][FOLLOW_UP];
    double leaves_follow_up = to_first + lap->ends[FOLLOW_UP];
    double returns = leaves_follow_up > 0 ? to_first / leaves_follow_up : 0;
    double never_returns = leaves_follow_up > 0 ? lap->ends[FOLLOW_UP] / leaves_follow_up : 1;
    double leaves_first = lap->ends[FIRST_SHOT] + to_follow_up * never_returns;

    Laps laps = {.endless = 0};
    double first = entering.of[FIRST_SHOT] + entering.of[FOLLOW_UP] * returns;
    if (leaves_first > 0)
        laps.flow.of[FIRST_SHOT] = first / leaves_first;
    else
        laps.endless += first;

    double follow_up = entering.of[FOLLOW_UP] + laps.flow.of[FIRST_SHOT] * to_follow_up;
    if (leaves_follow_up > 0)
        laps.flow.of[FOLLOW_UP] = follow_up / leaves_follow_up;
    else
        laps.endless += follow_up;
    return laps;
}
