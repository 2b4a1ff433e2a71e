#include "knockout/simulation/confidence.h"

#include <math.h>

/* log(n!) by Stirling's series, good to 1e-9 from 16 up. lgamma() writes to a global. */
static double log_factorial(uint64_t whole) {
    double n = (double)whole, product = 1;
    if (whole >= 16)
        return (n + 0.5) * log(n) - n + 0.5 * log(2 * M_PI) + (1 - 1 / (30 * n * n)) / (12 * n);
    for (; whole > 1; whole--) product *= (double)whole;
    return log(product);
}

/* P(X >= hits), for a chance no greater than hits / games, so that the terms only fall. */
static double upper_tail(uint64_t hits, uint64_t games, double chance) {
    double ways = log_factorial(games) - log_factorial(hits) - log_factorial(games - hits);
    double term = exp(ways + (double)hits * log(chance) + (double)(games - hits) * log1p(-chance));
    double sum = term, odds = chance / (1 - chance);
    for (uint64_t k = hits; k < games && term > 1e-9 * sum; k++)
        sum += term *= (double)(games - k) / (double)(k + 1) * odds;
    return sum;
}

/* The chance at which so many hits or more have probability 2.5%. */
static double lower_bound(uint64_t hits, uint64_t games) {
    double share = (double)hits / (double)games;
    double reach = (4 * sqrt(share * (1 - share) * (double)games) + 8) / (double)games;
    double low = fmax(share - reach, 0), high = share;
    for (int step = 0; hits > 0 && step < 24; step++) {
        double middle = (low + high) / 2;
        *(upper_tail(hits, games, middle) < 0.025 ? &low : &high) = middle;
    }
    return low;
}

pasti_knockout_interval confidence_interval(uint64_t hits, uint64_t games) {
    return (pasti_knockout_interval){lower_bound(hits, games),
                                     1 - lower_bound(games - hits, games)};
}

void shares_add(Shares *shares, double share) {
    double spread = fmin(share, 1 - share);
    double band = spread > 0 ? -BANDS_PER_HALVING * log2(2 * spread) : BANDS;
    shares->in_band[(int)fmin(band, BANDS - 1)]++;
}

/* Chernoff's bound on the chance that any share is out by half a unit of this decimal place. The
 * side towards one half is the likelier, and is counted for both. */
static bool holds(const Shares *shares, uint64_t games, int decimals) {
    double error = 0.5 * pow(10, -decimals), risk = 0;
    for (int band = 0; band < BANDS; band++) {
        if (shares->in_band[band] == 0) continue;
        double share = fmin(0.5 * exp2(-(double)band / BANDS_PER_HALVING), 0.5 - error / 2);
        double divergence =
            -share * log1p(error / share) - (1 - share) * log1p(-error / (1 - share));
        risk += 2 * (double)shares->in_band[band] * exp(-(double)games * divergence);
    }
    return risk <= 0.01;
}

int shares_decimals(const Shares *shares, uint64_t games) {
    int decimals = 0;
    while (holds(shares, games, decimals + 1)) decimals++;
    return decimals;
}

/* A rough first look can overstate the variance, so the goal grows at most fourfold. */
uint64_t shares_next_goal(const Shares *shares, uint64_t games, int decimals) {
    uint64_t goal = games;
    while (goal < 4 * games && !holds(shares, goal, decimals)) goal += 1000;
    return goal;
}
