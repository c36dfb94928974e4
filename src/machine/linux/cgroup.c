#include "machine/linux/cgroup.h"

#include "machine/linux/file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* A control group, as a folder. */
typedef struct group {
    bool unified; /* cgroup v2 */
    char folder[PATH_MAX];
    size_t mount_length; /* this much of `folder` is the outermost group that we can see */
} group;

/* Cuts the text before the next `separator` off `*rest`. Empty once nothing is left. */
static char *next_field(char **rest, const char *separator)
{
    char *field = *rest;
    char *end = strstr(field, separator);
    *rest = end ? end + strlen(separator) : field + strlen(field);
    if (end)
        *end = '\0';
    return field;
}

static bool lists(char *comma_separated, const char *word)
{
    while (*comma_separated)
        if (strcmp(next_field(&comma_separated, ","), word) == 0)
            return true;
    return false;
}

/* mountinfo writes a space, tab, newline or backslash as three octal digits: "\040". */
static char *unescape(char *text)
{
    char *to = text;
    for (const char *from = text; *from; to++)
        if (from[0] == '\\' && strspn(from + 1, "01234567") >= 3) {
            *to = (char)((from[1] - '0') << 6 | (from[2] - '0') << 3 | (from[3] - '0'));
            from += 4;
        } else {
            *to = *from++;
        }
    *to = '\0';
    return text;
}

/* Lines are "ID:CONTROLLERS:PATH". A controller is in v2, whose line lists
 * none, only if no v1 line has it. */
static bool find_path(const char *root, const char *controller, char path[PATH_MAX], bool *unified)
{
    FILE *file = file_open(root, "proc/self/cgroup");
    if (!file)
        return false;
    bool found = false;
    char *line = NULL;
    for (size_t size = 0; (!found || *unified) && getline(&line, &size, file) > 0;) {
        char *rest = line;
        next_field(&rest, ":");
        char *controllers = next_field(&rest, ":");
        const bool is_unified = *controllers == '\0';
        if (is_unified || lists(controllers, controller)) {
            found = snprintf(path, PATH_MAX, "%s", next_field(&rest, "\n")) < PATH_MAX;
            *unified = is_unified;
        }
    }
    free(line);
    (void)fclose(file);
    return found;
}

static bool begins_with_folder(const char *path, const char *folder, size_t length)
{
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

/* What is left of `path` below `ancestor`, or NULL if it lies elsewhere. A group outside
 * the process's cgroup namespace is written "/../name". */
static const char *below(const char *ancestor, const char *path)
{
    const size_t length = strcmp(ancestor, "/") == 0 ? 0 : strlen(ancestor);
    if (!begins_with_folder(path, ancestor, length) ||
        begins_with_folder(path + length, "/..", strlen("/..")))
        return NULL;
    return strcmp(path + length, "/") == 0 ? "" : path + length;
}

/* Lines are "ID PARENT DEVICE SUBTREE MOUNT_POINT ... - TYPE SOURCE OPTIONS".
 * A container often mounts only its own subtree. */
static bool enter_mount(char *line, const char *root, const char *controller, const char *path,
                        group *group)
{
    char *mount = next_field(&line, " - ");
    const char *type = next_field(&line, " ");
    next_field(&line, " ");
    if (strcmp(type, group->unified ? "cgroup2" : "cgroup") != 0 ||
        !(group->unified || lists(next_field(&line, "\n"), controller)))
        return false;

    for (int skipped = 0; skipped < 3; skipped++)
        next_field(&mount, " ");
    const char *inside = below(unescape(next_field(&mount, " ")), path);
    const char *mount_point = unescape(next_field(&mount, " "));
    group->mount_length = strlen(root) + strlen(mount_point);
    return inside &&
           snprintf(group->folder, PATH_MAX, "%s%s%s", root, mount_point, inside) < PATH_MAX;
}

static bool group_find(const char *root, const char *controller, group *group)
{
    char path[PATH_MAX];
    if (!find_path(root, controller, path, &group->unified))
        return false;
    FILE *file = file_open(root, "proc/self/mountinfo");
    if (!file)
        return false;
    bool found = false;
    char *line = NULL;
    for (size_t size = 0; !found && getline(&line, &size, file) > 0;)
        found = enter_mount(line, root, controller, path, group);
    free(line);
    (void)fclose(file);
    return found;
}

static bool group_ascend(group *group)
{
    char *slash = strrchr(group->folder + group->mount_length, '/');
    if (slash)
        *slash = '\0';
    return slash != NULL;
}

/* The number after the first `key` in one of the group's files. Every way of saying
 * "no limit" gives 0: a missing file, "max" and "-1". */
static double group_number(const group *group, const char *file, const char *key)
{
    char text[1024];
    const char *found =
        file_read(group->folder, file, text, sizeof text) ? strstr(text, key) : NULL;
    const long long number = found ? strtoll(found + strlen(key), NULL, 10) : 0;
    return number > 0 ? (double)number : 0;
}

static double tighter(double limit, double other)
{
    return other > 0 && (limit == 0 || other < limit) ? other : limit;
}

static double group_quota(const group *group)
{
    /* v2's file holds "QUOTA PERIOD". */
    const double quota = group_number(group, group->unified ? "cpu.max" : "cpu.cfs_quota_us", "");
    if (quota == 0)
        return 0;
    const double period = group->unified ? group_number(group, "cpu.max", " ")
                                         : group_number(group, "cpu.cfs_period_us", "");
    return period > 0 ? quota / period : 0;
}

double cgroup_cpu_quota(const char *root)
{
    double quota = 0;
    group group;
    for (bool more = group_find(root, "cpu", &group); more; more = group_ascend(&group))
        quota = tighter(quota, group_quota(&group));
    return quota;
}

static double group_memory_limit(const group *group)
{
    /* Past memory.high a process lives on, but at a crawl. */
    if (group->unified)
        return tighter(group_number(group, "memory.max", ""),
                       group_number(group, "memory.high", ""));
    /* v1 also tells the limit of ancestors that a container's mount hides. It says
     * "no limit" with a number just under 2^63. */
    const double limit = tighter(group_number(group, "memory.limit_in_bytes", ""),
                                 group_number(group, "memory.stat", "hierarchical_memory_limit "));
    return limit < 0x1p62 ? limit : 0;
}

uint64_t cgroup_memory_limit(const char *root)
{
    double limit = 0;
    group group;
    for (bool more = group_find(root, "memory", &group); more; more = group_ascend(&group))
        limit = tighter(limit, group_memory_limit(&group));
    return limit > 0 ? (uint64_t)limit : UINT64_MAX;
}

double cgroup_throttled_seconds(const char *root)
{
    double seconds = 0;
    group group;
    for (bool more = group_find(root, "cpu", &group); more; more = group_ascend(&group))
        seconds += group.unified ? group_number(&group, "cpu.stat", "throttled_usec ") / 1e6
                                 : group_number(&group, "cpu.stat", "throttled_time ") / 1e9;
    return seconds;
}
