#include "cli/stats.h"

#include "base/document.h"

#include <inttypes.h>

static void print_run(const nqueens_result *result, const engine_run *run, const char *outcome)
{
    (void)fprintf(stderr, "N=%d: %s engine, ", result->n, nqueens_engine_name(run->engine));
    if (run->threads == 0) {
        (void)fprintf(stderr, "%" PRIu64 " units, none left to count%s\n", run->units, outcome);
        return;
    }
    (void)fprintf(stderr, "%s kernel, %d thread%s, %" PRIu64 " units, %.6f s%s\n",
                  nqueens_kernel_name(result->kernel), run->threads, run->threads == 1 ? "" : "s",
                  run->units, run->seconds, outcome);
    if (run->why_no_more)
        (void)fprintf(stderr, "No more threads were started, because %s.\n", run->why_no_more);
    (void)fputs("thread   cpu        units                    count     busy (s)\n", stderr);
    char count[NQUEENS_NUMBER_TEXT];
    for (int i = 0; i < run->threads; i++) {
        const nqueens_thread_stats *thread = &run->thread_stats[i];
        (void)fprintf(stderr, "%6d %5d %12" PRIu64 " %24s %12.6f\n", i + 1, thread->cpu,
                      thread->units, nqueens_number_text(thread->count, count),
                      thread->busy_seconds);
    }
}

void stats_print(const nqueens_result *result, const count_details *details)
{
    char count[NQUEENS_NUMBER_TEXT];
    print_run(result, &details->first, result->checked ? ", equal to the published total" : "");
    if (details->earlier_units && details->first.threads)
        (void)fprintf(stderr, "%-12s %12" PRIu64 " %24s\n", "earlier runs", details->earlier_units,
                      nqueens_number_text(number_from(details->earlier_sum), count));
    if (details->second.engine)
        print_run(result, &details->second, ", equal to the first count");
}

static json_t *threads_json(const engine_run *run)
{
    json_t *threads = json_array();
    for (int i = 0; i < run->threads; i++) {
        const nqueens_thread_stats *thread = &run->thread_stats[i];
        threads = document_append(threads, json_pack("{si sI so sf}", "cpu", thread->cpu, "units",
                                                     (json_int_t)thread->units, "count",
                                                     document_count(number_value(thread->count)),
                                                     "busy_seconds", thread->busy_seconds));
    }
    return json_pack("{si so}", "threads", run->threads, "thread_stats", threads);
}

json_t *stats_json(const nqueens_result *result, const count_details *details)
{
    json_t *kernel =
        result->kernel ? json_string(nqueens_kernel_name(result->kernel)) : json_null();
    json_t *members =
        document_merge(json_pack("{so}", "kernel", kernel), threads_json(&details->first));
    const engine_run *second = &details->second;
    if (!second->engine)
        return members;
    json_t *verification =
        json_pack("{ss sI sf}", "engine", nqueens_engine_name(second->engine), "units",
                  (json_int_t)second->units, "seconds", second->seconds);
    return document_set(members, "verification",
                        document_merge(verification, threads_json(second)));
}
