"""The summary names the causes that were put into made-up results, and no others."""

import json
import unittest
from collections.abc import Callable
from typing import Any

from made_up import SPECIMENS, TWO_SOCKETS, ReportTest, Row, clean, labels, run, scored, sweep


class SummaryTest(ReportTest):
    def report(self, results: Any) -> Any:
        self.save("r.json", results)
        return json.loads(self.output("bench --report r.json --json - --svg r.svg"))

    def summary(self, results: Any) -> str:
        return "\n".join(self.report(results)["summary"])


def second_threads(row: Row) -> float:
    """Each adds a quarter of a core."""
    cores: int = row["uses"]["cores"]
    return float((cores + (row["threads"] - cores) / 4) / row["threads"])


def falling_clock(row: Row) -> float:
    row["mhz"] = 3700 - 740 * (row["uses"]["cores"] - 1) / 191
    return float(row["mhz"] / 3700)


def far_tables(row: Row) -> float:
    return 0.73 if row["uses"]["packages"] > 1 and row["workload"] == "checkerboard" else 1


def large_server(row: Row) -> float:
    return second_threads(row) * falling_clock(row) * far_tables(row)


class Headline(SummaryTest):
    def test_the_reference_core_scores_1000(self) -> None:
        summary = self.summary(sweep())
        self.assertIn("one thread is 1,000, with a spread of 0.4%", summary)
        self.assertIn("all threads is 16,000", summary)

    def test_it_is_a_geometric_mean(self) -> None:
        results = sweep(pace=lambda row: 8 if row["workload"] == "vector" else 1)
        self.assertIn("one thread is 2,000", self.summary(results))

    def test_its_version_follows_the_workloads(self) -> None:
        results = sweep()
        for row in results["measurements"]:
            row["workload_version"] = "7.2" if row["workload"] == "vector" else "1.1"
        self.assertIn("score version 1.1/7.2/1.1", self.summary(results))

    def test_only_a_whole_default_run_has_one(self) -> None:
        whole = sweep()
        rows = whole["measurements"]
        for change in (
            {"partial": True},
            {"measurements": [row for row in rows if row["workload"] != "vector"]},
            {"measurements": [row | {"pin": "spread"} for row in rows]},
            {"machine": whole["machine"] | {"kernels": ["faster", rows[-1]["kernel"]]}},
        ):
            self.assertNotIn("The score on", self.summary(whole | change))


class Scaling(SummaryTest):
    def loss(self, results: Any) -> str:
        (sentence,) = (s for s in self.report(results)["summary"] if "lost" in s or "No loss" in s)
        return str(sentence)

    def assert_lost(self, pace: Callable[[Row], float], where: str) -> None:
        self.assertEqual(self.loss(sweep(TWO_SOCKETS, pace)), f"Scaling is lost {where}.")

    def test_a_perfect_machine(self) -> None:
        self.assertIn("No loss", self.loss(sweep(TWO_SOCKETS)))

    def test_noise_is_no_cause(self) -> None:
        def pace(row: Row) -> float:
            return 0.95 if row["uses"]["packages"] > 1 else 1

        self.assert_lost(pace, "past the first package (5%)")
        self.assertIn("No loss", self.loss(sweep(TWO_SOCKETS, pace, spread=0.1)))

    def test_second_hardware_threads(self) -> None:
        def pace(row: Row) -> float:
            row["mhz"] = 3300 if row["threads"] > 192 else 3700  # they slow the probe too
            return second_threads(row) * 0.9999

        self.assertRegex(
            self.loss(sweep(TWO_SOCKETS, pace)),
            r"lost to second hardware threads \(3[78]%; they add 25% to the speed\)\.$",
        )

    def test_a_falling_clock(self) -> None:
        self.assertRegex(
            self.loss(sweep(TWO_SOCKETS, falling_clock)),
            r"lost to a falling clock \(20%; \w+ runs at 3,700 MHz on 1 thread and at 2,960 on 192"
            r"\)\.$",
        )

    def test_each_boundary(self) -> None:
        self.assert_lost(far_tables, "past the first package (10%, mostly in checkerboard)")
        self.assert_lost(
            lambda row: 0.8 if row["threads"] > 8 else 1, "past the first cache domain (20%)"
        )
        self.assert_lost(
            lambda row: 0.8 if row["threads"] > 2 else 1,
            "among the cores that share one cache (20%)",
        )
        two_nodes = "pack:1 group:2 [numa] l3:2 core:2 pu:1"
        nodes = sweep(two_nodes, lambda row: 0.8 if row["threads"] > 4 else 1)
        self.assertIn("lost past the first NUMA node (20%).", self.loss(nodes))

    def test_slower_cores_are_not_a_falling_clock(self) -> None:
        def pace(row: Row) -> float:
            if row["threads"] > 96:
                row |= {"uses": row["uses"] | {"kinds": 2}, "mhz": 2960}
            return float(row["mhz"] / 3700)

        self.assert_lost(pace, "to a slower kind of core (20%)")

    def test_waiting_for_a_cpu(self) -> None:
        for warning, where in {
            "throttled": "to a CPU quota (30%)",
            "stolen": "to a hypervisor's other guests (30%)",
            "crowded": "to other work on the same CPUs (30%)",
        }.items():
            def pace(row: Row) -> float:
                if row["threads"] > 64:
                    row |= {"cpu_share": 0.7, "warnings": [warning]}
                return float(row["cpu_share"])

            self.assert_lost(pace, where)

    def test_a_neighbour_of_the_single_thread_flatters_the_speed_up(self) -> None:
        def pace(row: Row) -> float:
            row["cpu_share"] = 1 - 0.5 / row["threads"]
            return float(row["cpu_share"])

        self.assertRegex(self.summary(sweep(pace=pace)), "194% of perfect .*\nThat .* too high")
        self.assertNotIn("too high", self.summary(sweep()))

    def test_several_causes_come_largest_first(self) -> None:
        self.assertRegex(
            self.loss(sweep(TWO_SOCKETS, large_server)),
            r"to second hardware threads \(.*\), to a falling clock \(20%.*\) and past the first "
            r"package \(10%",
        )

    def test_a_quota_is_called_one(self) -> None:
        results = sweep(pace=lambda row: row.update(warnings=["throttled"]) or 1)
        results["machine"]["cpu_quota"] = 2.5
        self.assertIn("to 2.5 of the 16 CPUs", self.summary(results))
        for text in self.output("bench --report r.json"), (self.folder / "r.svg").read_text():
            self.assertIn("[quota]", text)
            self.assertNotRegex(text, "throttled|kernel")

    def test_a_plot_of_384_threads_has_its_ticks_and_says_that_it_is_simulated(self) -> None:
        self.report(sweep(TWO_SOCKETS, large_server))
        texts = labels((self.folder / "r.svg").read_text())
        self.assertIn("(simulated)", texts[0])
        self.assertLessEqual({"1", "8", "128", "384", "1 package", "all cores"}, set(texts))


class Cores(SummaryTest):
    def per_core(self, paces: dict[int, float], spread: float = 0.01, repeats: int = 5) -> Any:
        """The cores from 12 on are of a kind that has half the speed."""
        results = json.loads(run("--per-core"))
        results["measurements"] = [
            scored(clean(row), 1e8 * paces.get(cpu, 1) / (1 + cpu // 12), spread, repeats)
            | {"kind": cpu // 12}
            for cpu, row in enumerate(results["measurements"])
        ]
        return results

    def test_slow_cores_are_named(self) -> None:
        self.assertEqual(self.report(self.per_core({3: 0.98}))["slow_cpus"], [])
        self.assertIn("CPU 13 is 10.0% slower", self.summary(self.per_core({13: 0.9})))
        report = self.report(self.per_core({2: 0.9, 7: 0.8, 9: 1.2}))
        self.assertEqual(report["slow_cpus"], [2, 7])
        self.assertIn("The slowest is CPU 7, by 20.0%", report["summary"][1])

    def test_noise_names_no_core(self) -> None:
        self.assertIn("No core is slower", self.summary(self.per_core({2: 0.9}, spread=0.08)))
        self.assertIn("One repeat cannot", self.summary(self.per_core({2: 0.5}, repeats=1)))

    def test_a_sweep_names_neighbours_and_cores_that_are_slow_in_most_workloads(self) -> None:
        results = sweep()
        full = [row for row in results["measurements"] if row["threads"] == 16]
        full[0] |= {"slow_cpus": [4, 9], "crowded_cpus": [1]}
        full[1] |= {"slow_cpus": [9]}
        self.assertEqual(self.report(results)["slow_cpus"], [9])
        self.assertRegex(self.summary(results), "load, CPU 9 ran.*\nOther work .* on CPU 1,")


def stress(pace: Callable[[int], float], intervals: int = 60) -> Any:
    results = sweep(TWO_SOCKETS) | {"mode": "stress"}
    row = results["measurements"][-1]
    results["measurements"] = [
        scored(row, 1e12 * pace(i), repeats=1)
        | {"at_seconds": 30 * i + 30, "mhz": 3000 * pace(i), "celsius": min(50 + 2 * i, 90)}
        | {"watts": 500 * pace(i)}
        for i in range(intervals)
    ]
    return results


class Pace(SummaryTest):
    def test_a_steady_machine_holds_its_pace(self) -> None:
        for pace in lambda i: 1, lambda i: 1 + 0.06 * (-1) ** i, lambda i: 1 - i / 6000:
            self.assertIs(self.report(stress(pace))["held_pace"], True)

    def test_a_machine_that_heats_up(self) -> None:
        report = self.report(stress(lambda i: 1 if i < 5 else 0.9))
        self.assertIs(report["held_pace"], False)
        summary = "\n".join(report["summary"])
        self.assertRegex(summary, "fell by 10.0%.* 3,000 to 2,700 MHz.* 52 to 90 °C")
        self.assertIn("500 W, in checkerboard on 384 threads, for 2.000 G solutions a", summary)
        texts = set(labels((self.folder / "r.svg").read_text()))
        self.assertLessEqual({"Clock", "Temperature", "Power", "minutes"}, texts)

    def test_a_dip(self) -> None:
        summary = self.summary(stress(lambda i: 0.6 if i == 29 else 1))
        self.assertRegex(summary, "did not keep.*in 1 of 60 intervals, by as much as 40.0% at 900")

    def test_a_long_run_is_told_in_minutes_and_hours(self) -> None:
        self.assertIn("at 50.00 min", self.summary(stress(lambda i: 1 - (i == 99) / 2, 120)))
        self.assertIn("at 2.500 h", self.summary(stress(lambda i: 1 - (i == 299) / 2, 320)))

    def test_a_brief_disturbance_is_no_neighbour(self) -> None:
        results = stress(lambda i: 1)
        for i, row in enumerate(results["measurements"]):
            row["crowded_cpus"] = [2, 5] if i < 3 else [5] if i < 20 else []
        self.assertIn("running on CPU 5,", self.summary(results))

    def test_too_short_to_tell(self) -> None:
        self.assertIsNone(self.report(stress(lambda i: 1, intervals=2))["held_pace"])


class Stored(SummaryTest):
    def test_every_specimen_is_reported_in_every_form(self) -> None:
        paths = sorted(SPECIMENS.glob("*.json"))
        self.assertGreaterEqual(len(paths), 4)
        for i, path in enumerate(paths):
            text = self.output(f"bench --report {path} --csv {i}.csv --svg s --markdown m")
            self.assertIn("Every count was checked", text)
            rows = json.loads(path.read_text())["measurements"]
            self.assertEqual((self.folder / f"{i}.csv").read_text().count("\n"), 1 + len(rows))
            self.assertIn("AMD EPYC", labels((self.folder / "s").read_text()))

    def test_any_odd_value_gets_a_report_or_a_refusal(self) -> None:
        odd: list[Any] = [None, -1, 0, 1e300, 1e17, 2**40, "\x9b", [[]], [1e300, "x"]]
        for results in sweep(), stress(lambda i: 1, 9), json.loads(run("--per-core")):
            rows = results["measurements"]
            keys = sorted(rows[0]) + sorted(results["machine"])
            for i, key in enumerate(keys):
                change = {key: odd[(i + len(rows)) % len(odd)]}
                self.save("r.json", results | {
                    "measurements": [rows[0] | change, *rows[1:]],
                    "machine": results["machine"] | change,
                })
                process = self.start("bench --report r.json --svg s --markdown m")
                output, errors = process.communicate()
                self.assertEqual(process.returncode, 2 if "damaged" in errors else 0, change)
                self.assertNotIn("\x9b", output + errors)
                if output:
                    self.assertNotRegex((self.folder / "s").read_text(), r"nan\b|inf\b")


if __name__ == "__main__":
    unittest.main()
