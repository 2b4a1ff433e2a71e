#include "grundy/verdict.h"

#include "terminal.h"

#include <inttypes.h>

void put_verdict(Invocation *call, uint32_t nim_sum) {
    buffer_printf(&call->out, "The nim-sum is %" PRIu32 ", so the player to move %s%s%s%s\n",
                  nim_sum, style(call, nim_sum ? STYLE_GREEN : STYLE_RED),
                  nim_sum ? "wins" : "loses", style(call, STYLE_PLAIN), nim_sum ? ", by:" : ".");
}
