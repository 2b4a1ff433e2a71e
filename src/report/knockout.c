#include "report/knockout.h"

static void report_numbers(Json *json, const char *key, const double *numbers, size_t count) {
    json_begin_array(json, key);
    for (size_t i = 0; i < count; i++) json_double(json, NULL, numbers[i]);
    json_end_array(json);
}

static void report_interval(Json *json, const char *key, pasti_knockout_interval interval) {
    report_numbers(json, key, (double[]){interval.low, interval.high}, 2);
}

static void report_method(Json *json, bool simulated, int decimals) {
    json_string(json, "method", simulated ? "simulation" : "exact");
    json_int(json, "decimals", decimals);
}

static void report_player(Json *json, const pasti_knockout_result *result, size_t player) {
    json_begin_object(json, NULL);
    json_string(json, "name", result->names[player]);
    json_double(json, "chance", result->chance[player]);
    json_double(json, "follow_up", result->follow_up[player]);
    json_double(json, "win", result->win[player]);
    if (result->questions & PASTI_KNOCKOUT_FRACTIONS)
        json_string(json, "win_fraction",
                    result->win_fractions ? result->win_fractions[player] : NULL);
    if (result->intervals) report_interval(json, "interval", result->intervals[player]);
    if (result->places)
        report_numbers(json, "places", result->places + player * result->players, result->players);
    json_end_object(json);
}

static void report_best_place(Json *json, const pasti_knockout_result *result) {
    const pasti_knockout_best_place *found = result->best_place;
    json_begin_object(json, "best_place");
    json_string(json, "name", result->names[found->player]);
    json_unsigned(json, "place", found->best + 1);
    report_method(json, found->intervals != NULL, found->decimals);
    report_numbers(json, "win", found->win, result->players);
    if (found->intervals) {
        json_begin_array(json, "intervals");
        for (size_t place = 0; place < result->players; place++)
            report_interval(json, NULL, found->intervals[place]);
        json_end_array(json);
    }
    json_end_object(json);
}

static void report_fairest(Json *json, const pasti_knockout_result *result) {
    const pasti_knockout_fairest *found = result->fairest;
    json_begin_object(json, "fairest");
    json_bool(json, "proven", found->proven);
    json_double(json, "gap", found->gap);
    json_double(json, "given_gap", found->given_gap);
    json_unsigned(json, "orders_tried", found->orders_tried);
    report_method(json, result->method == PASTI_KNOCKOUT_SIMULATION, found->decimals);
    json_begin_array(json, "players");
    for (size_t place = 0; place < result->players; place++) {
        json_begin_object(json, NULL);
        json_string(json, "name", result->names[found->order[place]]);
        json_unsigned(json, "given_place", found->order[place] + 1);
        json_double(json, "win", found->win[place]);
        json_end_object(json);
    }
    json_end_array(json);
    json_end_object(json);
}

void report_knockout(Json *json, const pasti_knockout_result *result) {
    bool simulated = result->method == PASTI_KNOCKOUT_SIMULATION;
    json_begin_object(json, NULL);
    report_method(json, simulated, result->decimals);
    if (simulated) {
        json_string(json, "why_simulated", result->why_simulated);
        json_unsigned(json, "games", result->games);
    }
    if (simulated || (result->best_place && result->best_place->intervals) ||
        (result->fairest && !result->fairest->proven))
        json_unsigned(json, "seed", result->seed);
    json_bool(json, "complete", result->complete);
    json_double(json, "never_ends", result->never_ends);
    if (result->questions & PASTI_KNOCKOUT_FRACTIONS)
        json_string(json, "never_ends_fraction", result->never_ends_fraction);
    json_double(json, "expected_shots", result->shots);
    json_begin_array(json, "players");
    for (size_t player = 0; player < result->players && !json->out->failed; player++)
        report_player(json, result, player);
    json_end_array(json);
    if (result->best_place)
        report_best_place(json, result);
    else if (result->questions & PASTI_KNOCKOUT_BEST_PLACE)
        json_null(json, "best_place");
    if (result->fairest)
        report_fairest(json, result);
    else if (result->questions & PASTI_KNOCKOUT_FAIREST)
        json_null(json, "fairest");
    json_end_object(json);
}
