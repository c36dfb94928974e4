#include "cli/count_trace.h"

#include "cli/cli.h"
#include "machine/system.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

static const double MICROSECONDS = 1e6;

static const char *span_name(const trace_span *span)
{
    switch (span->activities) {
    case ACTIVITY_SERIAL:
        return "serial";
    case ACTIVITY_TABLE:
        return "build tables";
    case ACTIVITY_UNIT:
        return "count units";
    case ACTIVITY_SYMMETRIC:
        return "symmetric solutions";
    default:
        return "mixed";
    }
}

static void write_span(FILE *out, const trace *trace, int track, const trace_span *span)
{
    fprintf(out, ",\n{\"ph\":\"X\",\"pid\":1,\"tid\":%d,\"name\":\"%s\",\"ts\":%.3f,\"dur\":%.3f",
            track + 1, span_name(span), (span->began - trace->began) * MICROSECONDS,
            (span->ended - span->began) * MICROSECONDS);
    fprintf(out, ",\"args\":{\"tasks\":%" PRIu64, span->tasks);
    if (span->activities == ACTIVITY_UNIT)
        fprintf(out, ",\"first_unit\":\"%" PRIu64 "\"", span->first_task);
    if (span->tasks > 1)
        fprintf(out, ",\"busy_us\":%.0f", span->busy_seconds * MICROSECONDS);
    fputs("}}", out);
}

/* It holds only numbers and our own words, and as a Jansson document it would take 100 MB. */
static bool write_events(FILE *out, const void *subject)
{
    const trace *trace = subject;
    fputs("{\"displayTimeUnit\":\"ms\",\"traceEvents\":[\n"
          "{\"ph\":\"M\",\"pid\":1,\"name\":\"process_name\",\"args\":{\"name\":\"nqueens\"}}",
          out);
    for (int i = 0; i < trace->track_count; i++) {
        const trace_track *track = &trace->tracks[i];
        char name[32] = "calling thread";
        if (i > 0)
            (void)snprintf(name, sizeof name, "thread %d", i);
        if (track->count)
            fprintf(out,
                    ",\n{\"ph\":\"M\",\"pid\":1,\"tid\":%d,\"name\":\"thread_name\","
                    "\"args\":{\"name\":\"%s\"}}",
                    i + 1, name);
        for (size_t span = 0; span < track->count; span++)
            write_span(out, trace, i, &track->spans[span]);
    }
    fputs("\n]}\n", out);
    return true;
}

trace *count_trace_begin(int threads)
{
    trace *trace = trace_open(threads ? threads : (int)ceil(system_cpu_capacity()));
    if (!trace)
        cli_note("out of memory");
    return trace;
}

bool count_trace_finish(trace *trace, const output *file)
{
    trace_end_serial(trace);
    const bool written = count_output_write(file, write_events, trace);
    free(trace);
    return written;
}
