#ifndef REPORT_ERROR_H
#define REPORT_ERROR_H

#include "text/json.h"

/* {"error": the context's message} */
static inline void report_error(Json *json, const pasti_context *context) {
    json_begin_object(json, NULL);
    json_string(json, "error", pasti_error(context));
    json_end_object(json);
}

#endif
