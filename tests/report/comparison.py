"""`nqueens bench --compare`: its tables, its gate and its fleets, on made-up results."""

import csv
import json
import os
import random
import unittest
from typing import Any

from harness import PROGRAM
from made_up import SPECIMENS, TWO_SOCKETS, ReportTest, labels, scored, sweep

HOSTILE = '=1+1 <b>&"*x*|y\\'


def changed(results: Any, workload: str, **changes: Any) -> Any:
    rows = results["measurements"]
    rows = [row | changes if row["workload"] == workload else row for row in rows]
    return results | {"measurements": rows}


def only(results: Any, key: str, *values: Any) -> Any:
    rows = [row for row in results["measurements"] if row[key] in values]
    return results | {"measurements": rows}


class Tables(ReportTest):
    def test_unlike_machines(self) -> None:
        self.save("a", changed(sweep(), "checkerboard", kernel="odd"))
        self.save("b", sweep(TWO_SOCKETS, lambda row: 1.002) | {"label": "big"})
        table = self.output("bench --compare a b --svg both.svg")
        self.assertRegex(table, r"N=18, one thread \| [\d.]+ G/s, odd \| [\d.]+ G/s \(≈1.00×\), ")
        self.assertRegex(table, r"N=16, all cores \|.*\(12.02×\)")
        self.assertRegex(table, r"N=16, all threads \|.*\(24.05×\)")
        self.assertIn("| **Score, one thread** | - | 1,002 |", table)
        legend = "\n".join(labels((self.folder / "both.svg").read_text()))
        self.assertRegex(legend, r"a \(simulated\): .*, instruction set odd\nbig \(simulated\)")

    def test_json_and_csv(self) -> None:
        self.save("a", sweep())
        self.save("b", sweep(pace=lambda row: 2))
        for _ in range(2):  # a comparison may replace an earlier one
            self.output("bench --compare a b --json c.json --csv c.csv --fail-below 150%")
        document = json.loads((self.folder / "c.json").read_text())
        self.assertEqual((document["verdict"], document["fail_below"]), ("passed", 1.5))
        self.assertEqual({score["ratio"] for score in document["files"][1]["scores"]}, {2})
        last = list(csv.DictReader((self.folder / "c.csv").read_text().splitlines()))[-1]
        columns = "file", "score_all_threads", "threads", "ratio", "verdict"
        self.assertEqual([last[name] for name in columns], ["b", "32000", "16", "2", "passed"])

    def test_no_output_replaces_results(self) -> None:
        text = json.dumps(sweep())
        self.save("new", sweep())
        for old in text, text[:-20], (SPECIMENS / "1.0.0-sweep.csv").read_text():
            (self.folder / "old").write_text(old)
            for option in "--json", "--csv", "--svg", "--markdown":
                self.refused(f"bench --compare {option} old new", "old holds results")
            self.refused("bench --report new --json old", "old holds results")
            self.assertEqual((self.folder / "old").read_text(), old)

    def test_names_stay_text(self) -> None:
        results = changed(sweep(), "vector", kernel="\x1b[2J\x9b")
        results["machine"]["model"] = HOSTILE + "\x85"
        self.save(HOSTILE, results)
        odd = b"\xff\n\xc2\x9b.json"
        os.link(self.folder / HOSTILE, os.fsencode(self.folder) + b"/" + odd)
        words = [PROGRAM, "bench", "--compare", HOSTILE, os.fsdecode(odd), "--svg", "r.svg"]
        table = self.finish(self.launch(words), 0)[0]
        self.assertIn(r'| =1+1 \<b\>\&"\*x\*\|y\\ (simulated) | ????.json (simulated) |', table)
        self.assertNotRegex(table, "[\x00-\x09\x0b-\x1f\x7f-\x9f]")
        legend = "\n".join(labels((self.folder / "r.svg").read_text()))
        self.assertIn(f"{HOSTILE} (simulated): {HOSTILE}??,", legend)

    def test_a_file_as_an_editor_saves_it(self) -> None:
        self.save("a", sweep())
        table = self.output("bench --compare a")
        text = json.dumps(sweep(), indent=1).replace("\n", "\r\n")
        (self.folder / "a").write_bytes(text.encode("utf-8-sig"))
        self.assertEqual(self.output("bench --compare a"), table)
        (self.folder / "a").write_bytes(text.encode("utf-16"))
        self.refused("bench --compare a", "UTF-16")

    def test_refusals(self) -> None:
        good = only(sweep(), "workload", "scalar")
        self.save("a", good)
        for content, cause in [
            (changed(good, "scalar", workload_version="9.9"), "cannot be compared"),
            (changed(good, "scalar", n=9), "cannot be compared"),
            (changed(good, "scalar", score=-1), '"score" is missing, or has an impossible'),
            (changed(good, "scalar", threads="2"), "damaged"),
            (good | {"measurements": []}, "no measurement"),
            (good | {"machine": {}}, "damaged"),
            (changed(good, "scalar", at_seconds=1) | {"mode": "stress"}, "--stress"),
            (good | {"mode": "size"}, "--size"),
            (good | {"format_version": 2}, "format 2"),
            ({"total": "92"}, "not a results file"),
        ]:
            self.save("b", content)
            self.refused("bench --compare a b", cause)
        (self.folder / "b").write_text(json.dumps(good)[:-9])
        self.refused("bench --compare a b", "damaged")
        self.refused("bench --compare /dev/zero", "too large")
        self.refused("bench --compare a missing", "No such file")
        self.refused("bench --compare .", "Is a directory")

    def test_without_memory(self) -> None:
        self.save("a", only(only(sweep(), "threads", 1), "workload", "vector"))
        for run in "bench --compare a a --fail-below 90%", "bench --report a":
            whole = self.output(run)
            for status, output, _ in self.short_of_memory(f"{run} --svg /dev/null", step=3):
                self.assertEqual(output, "" if status else whole)


class Gate(ReportTest):
    def gate(self, status: int, cause: str, *files: Any, bar: str = "95%") -> str:
        for i, results in enumerate(files):
            self.save(f"f{i}", results)
        names = " ".join(f"f{i}" for i in range(len(files)))
        process = self.start(f"bench --compare {names} --fail-below {bar}")
        output, errors = self.finish(process, status)
        self.assertIn(cause, output)
        self.assertIn(cause if status else "", errors)
        self.assertEqual("PASSED" in output, status == 0)
        return output

    def test_passes_and_fails(self) -> None:
        self.gate(0, "PASSED", sweep(), sweep(pace=lambda row: 0.96), sweep(pace=lambda row: 3))
        self.gate(1, "f2 falls short", sweep(), sweep(), sweep(pace=lambda row: 0.94))
        self.gate(1, "falls short", sweep(), sweep(), bar="110%")
        self.output("bench --compare f0 f2")

    def test_one_score_in_mid_sweep_is_enough(self) -> None:
        dented = sweep(pace=lambda row: 0.5 if (row["n"], row["threads"]) == (16, 4) else 1)
        self.gate(1, "vector on 4 threads", sweep(), dented)

    def test_noise_is_doubt_until_more_repeats_shrink_it(self) -> None:
        self.gate(2, "in doubt", sweep(spread=0.04), sweep(spread=0.04))
        self.gate(2, "in doubt", sweep(spread=0.06), sweep())
        self.gate(2, "in doubt", sweep(), sweep(pace=lambda row: 0.93, spread=0.04))
        self.gate(0, "PASSED", sweep(spread=0.04, repeats=20), sweep(spread=0.04, repeats=20))
        self.gate(2, "more than one repeat", sweep(), sweep(repeats=1))

    def test_a_clear_drop_outranks_noise_elsewhere(self) -> None:
        halved = sweep(pace=lambda row: 0.5 if row["workload"] == "vector" else 1, spread=0.05)
        self.gate(1, "falls short: vector", sweep(), halved)

    def test_results_that_are_not_whole(self) -> None:
        halved = sweep(pace=lambda row: 0.5)
        self.gate(2, "f0 is partial", sweep() | {"partial": True}, halved)
        self.gate(2, "f1 is partial", sweep(), sweep() | {"partial": True, "measurements": []})
        self.gate(2, "lacks a measurement", sweep(), only(halved, "workload", "scalar", "vector"))
        self.gate(2, "on 2 threads", sweep(), only(sweep(), "threads", 1, 4, 8, 16))
        self.gate(0, "PASSED", only(sweep(), "workload", "vector"), sweep())

    def test_a_failed_check_outranks_all(self) -> None:
        faulty = sweep() | {"partial": True, "fault": "suspect CPU 3", "measurements": []}
        self.gate(3, "suspect CPU 3", sweep() | {"partial": True}, faulty)
        self.gate(3, "suspect CPU 3", faulty, sweep())
        self.gate(3, "suspect CPU 3", sweep(), faulty | {"mode": "stress"})

    def test_another_version_of_one_workload_is_left_out(self) -> None:
        def newer(pace: float) -> Any:
            return changed(sweep(pace=lambda row: pace), "vector", workload_version="9.1", score=1)

        self.gate(0, "vector workload was left out for f1", sweep(), newer(1))
        self.assertIn("left out", self.gate(1, "falls short: scalar", sweep(), newer(0.5)))

    def test_unlike_machines_meet_at_their_loads(self) -> None:
        self.gate(0, "PASSED", sweep(), changed(sweep(TWO_SOCKETS), "vector", kernel="other"))
        self.gate(1, "on 16 threads", sweep(TWO_SOCKETS), sweep())

    def test_each_instruction_set_of_the_base_is_gated(self) -> None:
        def both(slow_score: float) -> Any:
            results = only(only(sweep(), "workload", "vector"), "threads", 1)
            slow = scored(results["measurements"][0], slow_score) | {"kernel": "slow"}
            return results | {"measurements": [*results["measurements"], slow]}

        self.gate(1, "with slow", both(1e6), both(5e5))
        self.gate(2, "with slow", both(1e6), sweep())

    def test_the_files_of_1_0_0(self) -> None:
        old = json.loads((SPECIMENS / "1.0.0-sweep.json").read_text())
        table = self.gate(0, "PASSED", old, sweep(), bar="50%")
        self.assertRegex(table, r"Score, one thread\*\* \| [\d,]+ \| 1,000 \(")
        self.gate(1, "falls short", old, sweep(pace=lambda row: 0.5))
        size = json.loads((SPECIMENS / "1.0.0-size.json").read_text())
        self.gate(1, "falls short", size, size, bar="1000%")


def fleet(hosts: int, slow: dict[int, float]) -> list[Any]:
    """Two generations under one name, each host within 2% of its own."""
    chance = random.Random(1)
    files = []
    for i in range(hosts):
        pace = (1.4 if i % 2 else 1) * chance.uniform(0.98, 1.02)
        results = sweep(pace=lambda row: pace * (slow.get(i, 1) if row["threads"] > 8 else 1))
        results["machine"] |= {"hostname": f"node{i}", "cpu_model": 17 if i % 2 else 1}
        files.append(results)
    return files


class Fleet(ReportTest):
    def compare(self, files: list[Any]) -> tuple[str, Any]:
        for i, results in enumerate(files):
            self.save(f"f{i}", results)
        names = " ".join(f"f{i}" for i in range(len(files)))
        table = self.output(f"bench --compare {names} --json c.json --svg c.svg")
        return table, json.loads((self.folder / "c.json").read_text())["files"]

    def test_slow_hosts_are_flagged_beside_their_own_model(self) -> None:
        table, files = self.compare(fleet(300, {0: 0.9, 77: 0.85}))
        self.assertEqual([file["hostname"] for file in files if file["slow"]], ["node0", "node77"])
        self.assertEqual(table.count("\n| f"), 300)
        self.assertRegex(table, r"\| node77 \|.* \| 8\d.\d% \| \*\*slow\*\* \|")
        self.assertEqual(table.count("**slow**"), 2)
        notes = "\n".join(labels((self.folder / "c.svg").read_text()))
        self.assertIn("f77 (node77) is slow", notes)

    def test_a_few_hosts(self) -> None:
        self.assertIn("f2 (node2) is slow", self.compare(fleet(6, {2: 0.8}))[0])
        self.assertIn("No host is slow", self.compare(fleet(6, {}))[0])
        self.assertNotIn("slow", self.compare(fleet(4, {2: 0.5}))[0])

    def test_one_broken_host_does_not_hide_the_rest(self) -> None:
        files = fleet(10, {})
        files[4] |= {"partial": True, "fault": "suspect CPU 3", "measurements": []}
        self.assertRegex(self.compare(files)[0], r"(?s)f4 \(failed a check\).*suspect CPU 3")


if __name__ == "__main__":
    unittest.main()
