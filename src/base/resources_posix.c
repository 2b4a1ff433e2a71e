/* The cores and the memory that the system allows this process. */
#include "base/machine.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { PATH_SIZE = 1024 };

static uint64_t lesser(uint64_t a, uint64_t b) { return a < b ? a : b; }

/* Copies what follows `label` on the first line of the file that holds it. */
static bool read_after(const char *path, const char *label, char rest[PATH_SIZE]) {
    FILE *file = fopen(path, "r");
    if (!file) return false;
    char line[PATH_SIZE];
    const char *found = NULL;
    while (!found && fgets(line, sizeof line, file)) found = strstr(line, label);
    fclose(file);
    if (!found) return false;
    found += strlen(label);
    snprintf(rest, PATH_SIZE, "%.*s", (int)strcspn(found, "\n"), found);
    return true;
}

/* A cgroup file holds "LIMIT" or "QUOTA PERIOD", and "max" or -1 where there is no limit. */
static uint64_t read_limit(const char *path) {
    char text[PATH_SIZE], *end;
    if (!read_after(path, "", text)) return UINT64_MAX;
    long long limit = strtoll(text, &end, 10), period = strtoll(end, NULL, 10);
    if (limit <= 0) return UINT64_MAX;
    return (uint64_t)(period > 0 ? (limit + period - 1) / period : limit);
}

/* The tightest limit on the way from this process's cgroup up to the root. */
static uint64_t cgroup_limit(const char *hierarchy, const char *mount, const char *name) {
    char group[PATH_SIZE], path[2 * PATH_SIZE];
    uint64_t limit = UINT64_MAX;
    if (!read_after("/proc/self/cgroup", hierarchy, group)) return limit;
    for (char *end = group + strlen(group); end; end = strrchr(group, '/')) {
        *end = '\0';
        snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
        limit = lesser(limit, read_limit(path));
    }
    return limit;
}

unsigned machine_cores(void) {
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) cores = CPU_COUNT(&allowed);
#endif
    uint64_t quota = cgroup_limit("0::", "/sys/fs/cgroup", "cpu.max");
    return (unsigned)lesser(cores > 0 ? (uint64_t)cores : 1, quota);
}

static uint64_t address_space_left(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
    char text[PATH_SIZE];
    uint64_t used = 0;
    if (read_after("/proc/self/status", "VmSize:", text)) used = strtoull(text, NULL, 10) * 1024;
    return limit.rlim_cur - lesser(used, limit.rlim_cur);
}

uint64_t machine_free_memory(void) {
    char text[PATH_SIZE];
    uint64_t bytes = read_after("/proc/meminfo", "MemAvailable:", text)
                         ? strtoull(text, NULL, 10) * 1024
                         : (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    bytes = lesser(bytes, cgroup_limit("0::", "/sys/fs/cgroup", "memory.max"));
    bytes =
        lesser(bytes, cgroup_limit(":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes"));
    return lesser(bytes, address_space_left());
}
