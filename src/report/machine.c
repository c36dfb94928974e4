#include "report/machine.h"

#include "benchmark/results.h"
#include "report/escape.h"

#include <math.h>
#include <string.h>

static const char *text_of(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

phrase machine_cpu(const json_t *machine)
{
    phrase cpu = phrase_of("%s", text_of(machine, "model"));
    const double family = results_number(machine, "cpu_family"),
                 model = results_number(machine, "cpu_model"),
                 stepping = results_number(machine, "cpu_stepping");
    if (!(family + model + stepping < INT32_MAX))
        return cpu;
    if (strcmp(text_of(machine, "architecture"), "aarch64") == 0)
        phrase_add(&cpu, " (implementer 0x%x, part 0x%x, revision %.0f)", (unsigned)family,
                   (unsigned)model, stepping);
    else
        phrase_add(&cpu, " (family %.0f, model %.0f, stepping %.0f)", family, model, stepping);
    return cpu;
}

static phrase topology_of(const json_t *machine)
{
    static const char *const PARTS[][2] = {
        {"packages", "package"}, {"numa_nodes", "NUMA node"}, {"cache_domains", "cache domain"},
        {"cores", "core"},       {"cpus", "hardware thread"},
    };
    phrase parts = {""};
    for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
        const double count = results_number(machine, PARTS[i][0]);
        phrase_add(&parts, "%s%.0f %s%s", i ? ", " : "", count, PARTS[i][1], phrase_plural(count));
    }
    if (json_is_true(json_object_get(machine, "simulated")))
        phrase_add(&parts, " (simulated)");
    return parts;
}

static phrase joined(const char *opening, const json_t *texts, const char *joint)
{
    phrase list = {""};
    for (size_t i = 0; i < json_array_size(texts); i++) {
        const char *text = json_string_value(json_array_get(texts, i));
        phrase_add(&list, "%s%s", i ? joint : opening, text ? text : "?");
    }
    return list;
}

typedef struct fact_writer {
    FILE *out;
    bool as_markdown;
} fact_writer;

/* An empty fact is left out. */
static void write_fact(fact_writer writer, const char *name, const char *fact)
{
    if (!*fact)
        return;
    if (writer.as_markdown) {
        fprintf(writer.out, "| %s | ", name);
        escape_markdown(writer.out, fact);
    } else {
        fprintf(writer.out, "%-18s", name);
        escape_terminal(writer.out, fact);
    }
    fputs(writer.as_markdown ? " |\n" : "\n", writer.out);
}

static void write_hardware(fact_writer writer, const json_t *machine)
{
    const json_t *kinds = json_object_get(machine, "kinds");
    const double cache_bytes = results_number(machine, "cache_bytes");
    write_fact(writer, "Host", text_of(machine, "hostname"));
    write_fact(writer, "Machine", text_of(machine, "type"));
    write_fact(writer, "CPU", machine_cpu(machine).text);
    write_fact(writer, "Instruction sets",
               joined("", json_object_get(machine, "kernels"), ", ").text);
    write_fact(writer, "Topology", topology_of(machine).text);
    if (json_array_size(kinds) > 1)
        write_fact(writer, "Kinds of core", joined("fastest first: CPUs ", kinds, "; CPUs ").text);
    if (cache_bytes > 0)
        write_fact(writer, "Cache",
                   phrase_of("%.4g MiB at the last level", cache_bytes / 0x1p20).text);
}

static void write_limits(fact_writer writer, const json_t *machine)
{
    const double quota = results_number(machine, "cpu_quota");
    const char *governor = text_of(machine, "governor");
    write_fact(writer, "Memory",
               phrase_of("%.0f MiB", results_number(machine, "memory_bytes") / 0x1p20).text);
    write_fact(writer, "Usable CPUs", text_of(machine, "cpu_list"));
    write_fact(writer, "CPU quota",
               quota > 0 ? phrase_of("%.4g CPU%s", quota, phrase_plural(quota)).text : "none");
    write_fact(writer, "Default threads",
               phrase_of("%.0f", results_number(machine, "threads")).text);
    write_fact(writer, "CPU governor", *governor ? governor : "none");
}

void machine_describe(FILE *out, const json_t *document, bool as_markdown)
{
    const fact_writer writer = {out, as_markdown};
    const json_t *machine = json_object_get(document, "machine");
    const json_t *build = json_object_get(document, "build");
    write_fact(writer, "Label", text_of(document, "label"));
    write_hardware(writer, machine);
    write_limits(writer, machine);
    write_fact(writer, "System",
               phrase_of("%s %s, %s", text_of(machine, "system"),
                         text_of(machine, "system_release"), text_of(machine, "architecture"))
                   .text);
    write_fact(writer, "Build",
               phrase_of("nqueens %s, %s, %s", text_of(document, "version"),
                         text_of(build, "compiler"), text_of(build, "flags"))
                   .text);
    write_fact(writer, "Started", text_of(document, "started"));
}
