/* Whole runs, on a small workload whose engine can be made to fail. */
#define _XOPEN_SOURCE 700
#include "benchmark/bench.h"
#include "benchmark/meter.h"
#include "benchmark/scalar.h"
#include "machine/tree.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

enum { N = 8, SOLUTIONS = 92, BAD_UNIT = 7 };

static host here;
static engine rigged;
static const workload small = {.name = "small", .engine = &rigged, .n = N, .revision = 1};

/* BAD_UNIT is wrong from its `first_fault`th count to its `last_fault`th. */
static int first_fault, last_fault;
static atomic_int bad_unit_counts, units_counted, faulting_cpu, last_cpu;

static nqueens_status open_rigged(const question *question, const kernel *kernel, plan **plan,
                                  nqueens_error *error)
{
    const nqueens_status status = scalar_engine.open(question, kernel, plan, error);
    (*plan)->engine = &rigged;
    return status;
}

static void count_rigged(const plan *plan, uint64_t unit, const worker *self, uint128 values[])
{
    units_counted++;
    scalar_engine.count(plan, unit, self, values);
    if (unit != BAD_UNIT)
        return;
    last_cpu = system_current_cpu();
    const int count = ++bad_unit_counts;
    if (count == first_fault)
        faulting_cpu = last_cpu;
    values[0] += count >= first_fault && count <= last_fault;
}

static void set_up(void)
{
    make_root();
    rigged = scalar_engine;
    rigged.open = open_rigged;
    rigged.count = count_rigged;
    cr_assert_eq(host_load(&here, NULL), NQUEENS_OK);
}

static void tear_down(void)
{
    host_free(&here);
    remove_root();
}

TestSuite(bench, .init = set_up, .fini = tear_down);

static bool never(void) { return false; }

static const bool ONE_THREAD[NQUEENS_MAX_THREADS + 1] = {[1] = true};

static nqueens_status run(bench_settings settings, results *results, nqueens_error *error)
{
    settings.workloads[0] = &small;
    settings.cancelled = settings.cancelled ? settings.cancelled : never;
    return bench_run(&settings, &here, results, error);
}

/* Only a fault ends it. */
static void stress(results *results, nqueens_error *error)
{
    const bench_settings settings = {.mode = MODE_STRESS,
                                     .stress_seconds = 1e6,
                                     .threads = ONE_THREAD,
                                     .pins[SWEEP_PIN_COMPACT] = true};
    cr_assert_eq(run(settings, results, error), NQUEENS_CHECK_FAILED);
    cr_assert(results->partial);
    cr_assert_str_eq(results->fault, error->message);
}

static const json_t *faulty_cpu(const results *results)
{
    return json_object_get(results->document, "faulty_cpu");
}

Test(bench, a_wrong_unit_under_stress_is_recounted_elsewhere_and_names_its_cpu)
{
    first_fault = last_fault = 5;
    results results;
    nqueens_error error;
    stress(&results, &error);
    cr_assert_eq(bad_unit_counts, 6);
    cr_assert_eq(last_cpu != faulting_cpu, here.topology.cpu_count > 1);
    cr_assert(json_is_integer(faulty_cpu(&results)));
    cr_assert_eq(json_integer_value(faulty_cpu(&results)), faulting_cpu);
    char verdict[64];
    snprintf(verdict, sizeof verdict, "suspect CPU %d", faulting_cpu);
    cr_assert(strstr(error.message, verdict) && strstr(error.message, "unit 7 of small"));
    results_free(&results);
}

Test(bench, a_fault_that_the_recount_repeats_blames_no_cpu)
{
    first_fault = 5;
    last_fault = 6;
    results results;
    nqueens_error error;
    stress(&results, &error);
    cr_assert(json_is_null(faulty_cpu(&results)));
    cr_assert(strstr(error.message, "suspect the memory"));
    results_free(&results);
}

Test(bench, a_fault_in_the_first_count_is_traced_too)
{
    first_fault = 1;
    last_fault = 2; /* so the first witness is wrong as well */
    results results;
    nqueens_error error;
    stress(&results, &error);
    cr_assert(strstr(error.message, "unit 7 of small") && strstr(error.message, "suspect CPU"));
    results_free(&results);
}

Test(bench, a_quota_ends_the_sweep_and_unpins_it)
{
    host_free(&here);
    setenv("HWLOC_SYNTHETIC", "pack:2 core:32 pu:2", 1);
    cr_assert_eq(host_load(&here, NULL), NQUEENS_OK);
    here.quota = 2.5;
    results results;
    nqueens_error error;
    cr_assert_eq(run((bench_settings){.seconds = 0.002}, &results, &error), NQUEENS_OK);
    cr_assert_eq(results.count, 3);
    for (int i = 0; i < results.count; i++) {
        cr_assert_eq(results.rows[i].threads, i + 1);
        cr_assert_str_eq(results.rows[i].pin, "none");
    }
    results_free(&results);
}

Test(bench, power_and_heat_reach_the_results)
{
    put("/sys/class/hwmon/hwmon0/power1_label", "CPU power\n");
    put("/sys/class/hwmon/hwmon0/power1_input", "125000000\n");
    put("/sys/class/hwmon/hwmon0/temp1_label", "SoC Temperature\n");
    put("/sys/class/hwmon/hwmon0/temp1_input", "61500\n");
    results results;
    nqueens_error error;
    /* A stretch that the calling thread sees too little of has no power, so there are several. */
    const bench_settings settings = {.seconds = 0.1, .threads = ONE_THREAD, .sensor_root = root};
    cr_assert_eq(run(settings, &results, &error), NQUEENS_OK);
    const result_row *row = results.rows;
    cr_assert_float_eq(row->watts, 125, 1e-6);
    cr_assert_float_eq(row->celsius, 61.5, 1e-6);
    cr_assert_float_eq(results_number(row->json, "solutions_per_joule") / row->score, 0.008, 1e-9);
    cr_assert(row->mhz > 0);
    results_free(&results);
}

static bool add_solutions(void *context, const timing *timing)
{
    for (int i = 0; i < timing->threads; i++)
        *(double *)context += timing->by_thread[i].solutions;
    return true;
}

Test(bench, a_score_credits_the_work_done_and_no_more)
{
    answers answers = {.workload = &small, .host = &here, .cancelled = never};
    cr_assert_eq(answers_open(&answers, 3, NULL), NQUEENS_OK);
    double worth = 0;
    for (uint64_t unit = 0; unit < answers.plan->units; unit++) {
        worth += answers.units[unit].worth;
        answers.units[unit].worth = 1;
    }
    cr_assert_float_eq(worth, SOLUTIONS, 1e-6);

    const team team = {.threads = 3};
    double credited = 0;
    units_counted = 0;
    sensors *sensors = sensors_open(root);
    cr_assert_eq(meter_run(&answers, &team, (schedule){20, 0.001, 0, 0.5}, sensors, add_solutions,
                           &credited, NULL),
                 NQUEENS_OK);
    /* Each thread's last unit runs past the end, and counts only in part. */
    cr_assert(credited <= units_counted + 1e-3 && credited >= units_counted - team.threads - 1e-3);
    sensors_close(sensors);
    answers_close(&answers);
}
