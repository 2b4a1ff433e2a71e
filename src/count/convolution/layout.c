#include "count/convolution/layout.h"

#include <string.h>

Layout layout_for_group(const Group *group, size_t rank, size_t width) {
    Layout layout = {.rank = rank, .width = width, .entries = 1, .length = width};
    for (size_t i = 0; i < rank; i++) {
        size_t side = group->sides[i], cycle = side * layout.length;
        bool transform_wraps = i + 1 == rank && cycle >= STRIP && is_power_of_two(cycle);
        layout.axes[i] = (Axis){side, transform_wraps ? 0 : side - 1, layout.length};
        layout.entries *= side;
        layout.length *= side + layout.axes[i].wrapped;
    }
    return layout;
}

Layout layout_for_sums(size_t a_size, size_t b_size, size_t limit, size_t width) {
    size_t places = a_size + b_size - 1, kept = smaller(places, limit);
    return (Layout){{{kept, 0, width}}, 1, width, kept, places * width};
}

static void pack_axis(const Layout *layout, size_t axis, double *packed, const double *row,
                      size_t size, size_t width) {
    size_t step = layout->axes[axis].step;
    if (axis > 0) {
        size_t places = layout->axes[axis].kept, slice = size / places;
        for (size_t i = 0; i < places; i++)
            pack_axis(layout, axis - 1, packed + i * step, row + i * slice * width, slice, width);
    } else if (step == width) {
        memcpy(packed, row, size * width * sizeof *row);
    } else {
        for (size_t i = 0; i < size; i++)
            memcpy(packed + i * step, row + i * width, width * sizeof *row);
    }
}

size_t layout_pack(const Layout *layout, double *packed, const double *row, size_t size,
                   size_t width) {
    size_t length = width + (layout->rank == 1 ? (size - 1) * layout->width : 0);
    for (size_t i = 0; layout->rank > 1 && i < layout->rank; i++)
        length += (layout->axes[i].kept - 1) * layout->axes[i].step;
    memset(packed, 0, length * sizeof *packed);
    pack_axis(layout, layout->rank - 1, packed, row, size, width);
    return length;
}

typedef struct {
    const Layout *layout;
    const Transform *transform;
    const double *work;
    double *row;
} Unpacking;

/* Places `from` to `to` of one axis, whose polynomial starts at `at`. A place has
 * `slice` residues. */
static void unpack_axis(const Unpacking *job, size_t axis, size_t from, size_t to, size_t slice,
                        size_t at, double *out, bool add) {
    Axis a = job->layout->axes[axis];
    for (int lap = 0; lap < 2 && from < to; lap++) {
        if (axis == 0) {
            transform_read(job->transform, job->work, at + from * slice, (to - from) * slice,
                           out + from * slice, add);
        } else {
            size_t places = job->layout->axes[axis - 1].kept;
            for (size_t i = from; i < to; i++)
                unpack_axis(job, axis - 1, 0, places, slice / places, at + i * a.step,
                            out + i * slice, add);
        }
        at += a.kept * a.step;
        to = smaller(to, a.wrapped);
        add = true;
    }
}

static size_t last_slice(const Layout *layout) {
    return layout->entries / layout->axes[layout->rank - 1].kept * layout->width;
}

static void unpack_range(void *shared, size_t from, size_t to, unsigned worker) {
    (void)worker;
    const Unpacking *job = shared;
    unpack_axis(job, job->layout->rank - 1, from, to, last_slice(job->layout), 0, job->row, false);
}

pasti_status layout_unpack(Run *run, const Layout *layout, const Transform *transform,
                           const double *work, double *row) {
    return run_ranges(run, layout->axes[layout->rank - 1].kept, last_slice(layout), unpack_range,
                      &(Unpacking){layout, transform, work, row});
}
