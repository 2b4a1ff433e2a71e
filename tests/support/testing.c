#include "support/testing.h"

#include <stdio.h>
#include <string.h>

int context_setup(void **state) {
    *state = pasti_context_new();
    return *state ? 0 : -1;
}

int context_teardown(void **state) {
    pasti_context_free(*state);
    return 0;
}

void assert_contains(const char *text, const char *words) {
    if (!strstr(text, words)) FAIL_TEST("\"%s\" lacks \"%s\"", text, words);
}

bool read_project_file(const char *path, Buffer *contents) {
    char chunk[4096];
    snprintf(chunk, sizeof chunk, "%s/%s", PASTI_SOURCE_DIR, path);
    FILE *file = fopen(chunk, "rb");
    if (!file) return false;
    for (size_t length; (length = fread(chunk, 1, sizeof chunk, file)) > 0;)
        buffer_add(contents, (Span){chunk, length});
    fclose(file);
    return true;
}
