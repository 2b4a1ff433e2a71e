#include "grundy/graph/names.h"

#include "base/inline.h"
#include "base/pages.h"
#include "base/random.h"

#include <string.h>

enum { FIRST_SLOTS = 1024 };

bool names_begin(Names *names, size_t most_names, size_t most_bytes) {
    *names = (Names){.most_names = most_names,
                     .most_bytes = most_bytes,
                     .text = pages_allocate(most_bytes),
                     .starts = pages_allocate((most_names + 1) * sizeof *names->starts),
                     .slots = pages_allocate(FIRST_SLOTS * sizeof *names->slots),
                     .slot_count = FIRST_SLOTS};
    return names->text && names->starts && names->slots;
}

void names_end(Names *names) {
    pages_free(names->text, names->most_bytes);
    pages_free(names->starts, (names->most_names + 1) * sizeof *names->starts);
    pages_free(names->slots, names->slot_count * sizeof *names->slots);
}

static bool is_crowded(const Names *names) {
    return names->count + NAME_BATCH > names->slot_count / 4 * 3;
}

double names_bytes(const Names *names) {
    if (!names->starts) return 0;
    return (double)names->starts[names->count] + (double)names->count * sizeof *names->starts +
           (double)names->slot_count * sizeof *names->slots;
}

double names_peak_bytes(const Names *names) {
    size_t new_slots = names->starts && is_crowded(names) ? 2 * names->slot_count : 0;
    return names_bytes(names) + (double)new_slots * sizeof *names->slots;
}

static uint32_t hash_of(Span name) {
    uint64_t hash = name.length, word;
    for (; name.length >= sizeof word; name = span_after(name, sizeof word)) {
        memcpy(&word, name.text, sizeof word);
        hash = random_mix(hash ^ word);
    }
    for (size_t i = 0; i < name.length; i++)
        hash = (hash << 8 | hash >> 56) ^ (uint8_t)name.text[i];
    return (uint32_t)random_mix(hash);
}

/* The first slot from `at` on that is empty or has this hash. */
static size_t probe(const Names *names, uint32_t hash, size_t at) {
    for (;; at++) {
        at &= names->slot_count - 1;
        if (names->slots[at].node_after == 0 || names->slots[at].hash == hash) return at;
    }
}

/* The name's slot, or the empty one where it belongs. */
static NameSlot *slot_of(const Names *names, Span name, uint32_t hash) {
    for (size_t at = probe(names, hash, hash);; at = probe(names, hash, at + 1)) {
        NameSlot *slot = &names->slots[at];
        if (slot->node_after == 0) return slot;
        Span held = names_text(names, slot->node_after - 1);
        if (held.length == name.length && memcmp(held.text, name.text, name.length) == 0)
            return slot;
    }
}

static bool grow(Names *names) {
    size_t count = 2 * names->slot_count;
    NameSlot *slots = pages_allocate(count * sizeof *slots);
    if (!slots) return false;
    for (size_t old = 0; old < names->slot_count; old++) {
        if (names->slots[old].node_after == 0) continue;
        size_t at = names->slots[old].hash & (count - 1);
        while (slots[at].node_after != 0) at = (at + 1) & (count - 1);
        slots[at] = names->slots[old];
    }
    pages_free(names->slots, names->slot_count * sizeof *slots);
    names->slots = slots;
    names->slot_count = count;
    return true;
}

/* A lookup reads a slot, then a start, then the text. Each step is fetched for the whole batch
 * before any is needed. Inlined, or gcc would drop the call as having no effect. */
INLINE void fetch_ahead(const Names *names, const uint32_t *hashes, size_t count) {
    uint32_t likely[NAME_BATCH];
    for (size_t i = 0; i < count; i++)
        __builtin_prefetch(&names->slots[hashes[i] & (names->slot_count - 1)]);
    for (size_t i = 0; i < count; i++) {
        uint32_t node_after = names->slots[probe(names, hashes[i], hashes[i])].node_after;
        likely[i] = node_after - (node_after > 0);
        __builtin_prefetch(&names->starts[likely[i]]);
    }
    for (size_t i = 0; i < count; i++) __builtin_prefetch(names->text + names->starts[likely[i]]);
}

bool names_add(Names *names, const Span *batch, size_t count, uint32_t *nodes) {
    if (is_crowded(names) && !grow(names)) return false;
    uint32_t hashes[NAME_BATCH];
    for (size_t i = 0; i < count; i++) hashes[i] = hash_of(batch[i]);
    fetch_ahead(names, hashes, count);
    for (size_t i = 0; i < count; i++) {
        NameSlot *slot = slot_of(names, batch[i], hashes[i]);
        if (slot->node_after == 0) {
            size_t start = names->starts[names->count++];
            memcpy(names->text + start, batch[i].text, batch[i].length);
            names->starts[names->count] = start + batch[i].length + 1;
            *slot = (NameSlot){hashes[i], (uint32_t)names->count};
        }
        nodes[i] = slot->node_after - 1;
    }
    return true;
}

uint32_t names_find(const Names *names, Span name) {
    return slot_of(names, name, hash_of(name))->node_after - 1;
}
