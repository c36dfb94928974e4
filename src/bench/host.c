#include "bench/host.h"

#include "bench/build_facts.h"
#include "bench/document.h"
#include "machine/system.h"
#include "machine/team.h"
#include "simd/kernel.h"

#include <hwloc.h>
#include <string.h>
#include <sys/utsname.h>

enum { ANY_KIND = -1, GOVERNOR_BYTES = 32 };

nqueens_status host_load(host *host, nqueens_error *error)
{
    host->quota = system_cpu_quota();
    return topology_load(&host->topology, error);
}

void host_free(host *host) { topology_free(&host->topology); }

int host_threads(const host *host)
{
    return team_default_threads(host->topology.cpu_count, host->quota);
}

int host_cores(const host *host)
{
    return team_default_threads(host->topology.groups[LEVEL_CORE], host->quota);
}

/* As taskset takes it: "0-3,8". */
static json_t *cpu_list(const topology *topology, int kind)
{
    hwloc_bitmap_t set = hwloc_bitmap_alloc();
    bool complete = set != NULL;
    for (int i = 0; complete && i < topology->cpu_count; i++)
        if (kind == ANY_KIND || kind == topology->cpus[i].kind)
            complete = hwloc_bitmap_set(set, (unsigned)topology->cpus[i].number) == 0;
    char *text = NULL;
    json_t *list =
        complete && hwloc_bitmap_list_asprintf(&text, set) >= 0 ? json_string(text) : NULL;
    free(text);
    hwloc_bitmap_free(set);
    return list;
}

static json_t *kind_lists(const topology *topology)
{
    json_t *lists = json_array();
    for (int kind = 0; kind < topology->kinds; kind++)
        lists = document_append(lists, cpu_list(topology, kind));
    return lists;
}

static json_t *governor(const topology *topology)
{
    char first[GOVERNOR_BYTES];
    if (!system_governor(topology->cpus[0].number, first, sizeof first))
        return json_null();
    for (int i = 1; i < topology->cpu_count; i++) {
        char other[GOVERNOR_BYTES];
        if (system_governor(topology->cpus[i].number, other, sizeof other) &&
            strcmp(other, first) != 0)
            return json_string("mixed");
    }
    return document_string(first);
}

static json_t *kernel_names(void)
{
    json_t *names = json_array();
    for (const kernel *each = kernels; each->name; each++) {
        const kernel *chosen = NULL;
        if (kernel_choose(each->id, &chosen, NULL) == NQUEENS_OK && chosen == each)
            names = document_append(names, json_string(each->name));
    }
    return names;
}

static json_t *machine_json(const host *host)
{
    const topology *topology = &host->topology;
    struct utsname system = {0};
    (void)uname(&system);
    const document_field fields[] = {
        {"model", document_string(topology->model)},
        {"architecture", document_string(system.machine)},
        {"system", document_string(system.sysname)},
        {"system_release", document_string(system.release)},
        {"packages", json_integer(topology->groups[LEVEL_PACKAGE])},
        {"numa_nodes", json_integer(topology->groups[LEVEL_NODE])},
        {"cache_domains", json_integer(topology->groups[LEVEL_CACHE])},
        {"cache_bytes", json_integer((json_int_t)topology->cache_bytes)},
        {"cores", json_integer(topology->groups[LEVEL_CORE])},
        {"cpus", json_integer(topology->cpu_count)},
        {"cpu_list", cpu_list(topology, ANY_KIND)},
        {"kinds", kind_lists(topology)},
        {"simulated", json_boolean(topology->simulated)},
        {"governor", governor(topology)},
        {"cpu_quota", host->quota > 0 ? json_real(host->quota) : json_null()},
        {"threads", json_integer(host_threads(host))},
        {"memory_bytes", json_integer((json_int_t)system_memory())},
        {"kernels", kernel_names()},
        {0},
    };
    return document_object(fields);
}

json_t *host_json(const host *host)
{
    return json_pack("{ss s{ss so} so}", "version", nqueens_version(), "build", "compiler",
                     BUILD_COMPILER, "flags", document_string(BUILD_FLAGS), "machine",
                     machine_json(host));
}

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "none";
}

static double number_of(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static void write_count(FILE *out, double count, const char *noun, const char *after)
{
    fprintf(out, "%.0f %s%s%s", count, noun, count == 1 ? "" : "s", after);
}

static void write_list(FILE *out, const json_t *texts, const char *joint)
{
    for (size_t i = 0; i < json_array_size(texts); i++)
        fprintf(out, "%s%s", i ? joint : "", json_string_value(json_array_get(texts, i)));
    fputc('\n', out);
}

void host_describe(FILE *out, const json_t *document)
{
    const json_t *machine = json_object_get(document, "machine");
    const json_t *build = json_object_get(document, "build");
    const json_t *kinds = json_object_get(machine, "kinds");
    const bool simulated = json_is_true(json_object_get(machine, "simulated"));

    fprintf(out, "CPU       %s\nTopology  ", text_of(machine, "model"));
    write_count(out, number_of(machine, "packages"), "package", ", ");
    write_count(out, number_of(machine, "numa_nodes"), "NUMA node", ", ");
    write_count(out, number_of(machine, "cache_domains"), "cache domain", ", ");
    write_count(out, number_of(machine, "cores"), "core", ", ");
    write_count(out, number_of(machine, "cpus"), "hardware thread",
                simulated ? " (simulated)\n" : "\n");
    fprintf(out, "Usable    CPUs %s\n", text_of(machine, "cpu_list"));
    if (json_array_size(kinds) > 1) {
        fputs("Kinds     fastest first: CPUs ", out);
        write_list(out, kinds, "; CPUs ");
    }
    if (number_of(machine, "cache_bytes") > 0)
        fprintf(out, "Cache     %.4g MiB at the last level\n",
                number_of(machine, "cache_bytes") / 0x1p20);
    if (number_of(machine, "cpu_quota") > 0)
        fprintf(out, "Quota     %.4g CPUs\n", number_of(machine, "cpu_quota"));
    else
        fputs("Quota     none\n", out);
    fprintf(out, "Threads   %.0f\n", number_of(machine, "threads"));
    fprintf(out, "Memory    %.0f MiB\n", number_of(machine, "memory_bytes") / 0x1p20);
    fprintf(out, "Governor  %s\nKernels   ", text_of(machine, "governor"));
    write_list(out, json_object_get(machine, "kernels"), ", ");
    fprintf(out, "System    %s %s, %s\n", text_of(machine, "system"),
            text_of(machine, "system_release"), text_of(machine, "architecture"));
    fprintf(out, "Build     nqueens %s, %s, %s\n", text_of(document, "version"),
            text_of(build, "compiler"), text_of(build, "flags"));
}
