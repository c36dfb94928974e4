"""`nqueens bench` and `nqueens info`: what they measure, and what they refuse."""

import csv
import json
import os
import resource
import socket
import subprocess
import unittest
from typing import Any
from xml.etree import ElementTree

from harness import PROGRAM, ROOT, CommandTest

QUICK = "--time 5ms --repeat 2"
HOSTILE = '=1+1 <b>&"*x*|y\\ \u00e9\x1b\x9b'
SANITIZED = b"-fsanitize" in subprocess.check_output([PROGRAM, "info"])
PHORONIX = ROOT / "bench" / "phoronix"


def labels(svg: str) -> list[str]:
    return [text.text or "" for text in ElementTree.fromstring(svg).findall(".//{*}text")]


def flat_keys(value: dict[str, Any]) -> set[str]:
    """As the columns of a CSV file are named."""
    nested = {key: inner for key, inner in value.items() if isinstance(inner, dict)}
    return {f"{key}_{name}" for key in nested for name in nested[key]} | set(value) - set(nested)


class Info(CommandTest):
    def machine(self, **settings: Any) -> Any:
        process = self.launch([PROGRAM, "info", "--json"], **settings)
        return json.loads(self.finish(process, 0)[0])["machine"]

    def test_obeys_affinity(self) -> None:
        last = max(os.sched_getaffinity(0))
        machine = self.machine(preexec_fn=lambda: os.sched_setaffinity(0, {last}))
        self.assertEqual((machine["cpu_list"], machine["threads"]), (str(last), 1))
        self.assertEqual(machine["kernels"][-1], "portable")

    def test_says_which_machine_this_is(self) -> None:
        machine = self.machine()
        self.assertEqual(machine["hostname"], socket.gethostname())
        cpu = f"{machine['cpu_model']}, stepping" if machine["architecture"] == "x86_64" else "CPU"
        self.assertIn(cpu, self.output("info"))

    def test_without_memory(self) -> None:
        for command in "info", "info --json":
            whole = self.output(command)
            for status, output, _ in self.short_of_memory(command):
                self.assertEqual(output, "" if status else whole)

    def test_a_simulated_machine(self) -> None:
        shape = {"HWLOC_SYNTHETIC": "pack:16 [numa] l3:2 core:32 pu:2"}
        self.assertTrue(self.machine(env=os.environ | shape)["simulated"])
        self.assertIn(
            "16 packages, 16 NUMA nodes, 32 cache domains, 1024 cores, 2048 hardware threads",
            self.output("info", **shape),
        )

    def test_refusals(self) -> None:
        self.refused("info 8", "takes no argument")
        self.refused("info --csv", "--csv")


class Runs(CommandTest):
    def rows(self, arguments: str) -> Any:
        results = json.loads(self.output(f"bench {arguments} --json -"))
        self.assertFalse(results["partial"])
        return results["measurements"]

    def test_every_output_of_a_sweep(self) -> None:
        table = self.output(f"bench {QUICK} -t 2,1 --json r.json --csv r.csv --svg r.svg")
        rows = json.loads((self.folder / "r.json").read_text())["measurements"]
        names = "scalar", "vector", "checkerboard"
        swept = [(name, threads) for name in names for threads in (1, 2)]
        self.assertEqual([(row["workload"], row["threads"]) for row in rows], swept)
        self.assertEqual(table.count("speed-up"), 3)
        for one, two in zip(rows[::2], rows[1::2]):
            self.assertAlmostEqual(two["speedup"] * one["score"] / two["score"], 1, places=5)
            self.assertEqual((len(two["scores"]), len(two["ran_on"])), (2, 2))
            self.assertLessEqual(set(two["ran_on"]), os.sched_getaffinity(0))

        lines = list(csv.DictReader((self.folder / "r.csv").read_text().splitlines()))
        self.assertEqual([float(line["score"]) for line in lines], [row["score"] for row in rows])
        self.assertTrue(lines[0]["build_flags"].startswith("'-O"))
        self.assertIn("ideal", labels((self.folder / "r.svg").read_text()))

    def test_a_run_opens_with_the_machine_and_closes_with_its_summary(self) -> None:
        table = self.output(f"bench {QUICK} -t 1,all --json r.json --csv r.csv --markdown r.md")
        results = json.loads((self.folder / "r.json").read_text())
        self.assertTrue(table.startswith("Host "))
        self.assertEqual(table.split("\nSummary\n  ")[1][:-1].split("\n  "), results["summary"])
        self.assertIn(f"one thread is {results['score']['one_thread']:,.0f},", table)
        self.assertIn(f"- {results['summary'][1]}\n", (self.folder / "r.md").read_text())
        self.assertNotIn("kernel", table)
        self.assertTrue(all(row["mhz"] > 0 for row in results["measurements"]))

        columns = (self.folder / "r.csv").read_text().splitlines()[0].split(",")
        old = (ROOT / "tests/specimens/bench/1.0.0-sweep.csv").read_text().splitlines()[0]
        self.assertEqual(columns[: old.count(",") + 1], old.split(","))
        keys = flat_keys(results) | flat_keys(results["measurements"][0])
        self.assertEqual(keys - set(columns), {"measurements", "summary"})

    def test_a_label_stays_text(self) -> None:
        run = f"bench {QUICK} -t 1 --workload scalar --json j --csv c --svg s --markdown m --label"
        table = self.finish(self.launch([PROGRAM, *run.split(), HOSTILE]), 0)[0]
        shown = HOSTILE[:-2] + "???"
        self.assertIn(f" {shown}\n", table)
        self.assertEqual(json.loads((self.folder / "j").read_text())["label"], HOSTILE)
        (line,) = csv.DictReader((self.folder / "c").read_text().splitlines())
        self.assertEqual(line["label"], "'" + shown)
        self.assertEqual(labels((self.folder / "s").read_text())[0], shown)
        self.assertIn(r'| =1+1 \<b\>\&"\*x\*\|y\\ ', (self.folder / "m").read_text())

    def test_lists(self) -> None:
        rows = self.rows(f"{QUICK} --workload scalar,scalar -t 2..3 --pin none,compact")
        self.assertEqual(
            [(row["pin"], row["threads"], row["speedup"]) for row in rows],
            [(pin, threads, None) for pin in ("compact", "none") for threads in (2, 3)],
        )

    def test_size(self) -> None:
        self.assertEqual(self.rows("--size 16 -t all --repeat 1")[0]["workload"], "checkerboard")
        rows = self.rows("--size 10 -t 1 --repeat 4 --workload scalar,vector --kernel portable")
        self.assertEqual([row["kernel"] for row in rows], ["none", "portable"])
        for row in rows:
            self.assertAlmostEqual(row["score"] * row["seconds"], 724, places=2)
            self.assertEqual(row["score"], sorted(row["scores"])[1])

    def test_size_reports_the_threads_that_ran(self) -> None:
        rows = self.rows("--size 8 -t 1,64 --repeat 1")
        threads = [(row["threads"], row["threads_asked"]) for row in rows]
        self.assertEqual(threads, [(1, 1), (1, 64)])
        self.assertEqual(rows[1]["efficiency"], rows[1]["speedup"])
        self.assertIn("did not use all 64 threads", self.output("bench --size 8 -t 64"))

    def test_one_thread_has_no_speed_up_over_itself(self) -> None:
        rows = self.rows("--size 8 -t 1,2 --repeat 1")
        self.assertEqual([(row["threads"], row["speedup"]) for row in rows], [(1, 1), (1, None)])

    def test_per_core(self) -> None:
        rows = self.rows(f"--per-core {QUICK}")
        cores = json.loads(self.output("info --json"))["machine"]["cores"]
        self.assertEqual(len({row["cpu"] for row in rows}), cores)
        self.assertEqual([row["ran_on"] for row in rows], [[row["cpu"]] for row in rows])

    def test_stress(self) -> None:
        rows = self.rows("--stress 40ms --time 10ms")
        self.assertEqual([row["at_seconds"] for row in rows], [0.01, 0.02, 0.03, 0.04])
        for row in rows:
            self.assertEqual(len(row["thread_scores"]), row["threads"])
            self.assertAlmostEqual(sum(row["thread_scores"]) / row["score"], 1, places=5)

    def limited(self, arguments: str, limit: int, size: int) -> "subprocess.Popen[str]":
        words = [PROGRAM, *arguments.split()]
        return self.launch(words, preexec_fn=lambda: resource.setrlimit(limit, (size, size)))

    def test_a_small_stack(self) -> None:
        files = "--csv r.csv --svg r.svg --markdown r.md"
        for arguments in (
            "info", "bench --size 14 -t 1,2", "bench --stress 30ms --time 10ms --svg s.svg",
            f"bench --per-core {QUICK} --svg s.svg", f"bench {QUICK} -t 1,2 --json r.json {files}",
            "bench --report r.json --svg s.svg", "bench --compare r.json r.json --svg s.svg",
        ):
            self.finish(self.limited(arguments, resource.RLIMIT_STACK, 64 << 10), 0)

    @unittest.skipIf(SANITIZED, "a sanitizer needs terabytes of address space")
    def test_little_memory(self) -> None:
        run = f"bench {QUICK} --workload checkerboard -t"
        for limit in resource.RLIMIT_AS, resource.RLIMIT_DATA:
            self.finish(self.limited(f"{run} 1", limit, 512 << 20), 0)
            errors = self.finish(self.limited(f"{run} 1,4096", limit, 512 << 20), 2)[1]
            self.assertIn("not enough memory: the checkerboard workload on 4096 threads", errors)

    def test_a_fault_is_status_3_and_keeps_the_files(self) -> None:
        process = self.start("bench --stress 1h --json r.json --svg r.svg", RIG_FAULT="1")
        table, errors = self.finish(process, 3)
        self.assertIn("FAILED", table)
        self.assertIn(json.loads((self.folder / "r.json").read_text())["fault"], errors)
        self.assertIn("failed a check", labels((self.folder / "r.svg").read_text())[0])

    def test_refusals(self) -> None:
        (self.folder / "old").write_text("kept")
        for arguments, cause in {
            "--workload fast": "scalar, vector or checkerboard",
            "--workload vector,": "not ''",
            "--threads 0": "--threads",
            "--threads 1,,2": "--threads",
            "--threads 4097": "4096",
            "--threads 4..2": "the smaller number first",
            "--pin tight": "by-core",
            "--kernel avx2,neon": "cannot run",
            "--time 0": "duration",
            "--time nan": "duration",
            "--time 1e1": "duration",
            "--stress 5x": "duration",
            "--stress 1h --time 1": "1 to 1000 intervals",
            "--repeat 0": "--repeat",
            "--size 33": "--size",
            "--size 9 --time 1": "--size cannot go with --time",
            "--size 9 --pin by-core": "by-core",
            "--per-core --threads 2": "--per-core cannot go with --threads",
            "--workload scalar --kernel portable": "no vector instructions",
            "--threads 2 --svg new": "must include 1",
            "--json old --csv old/r.csv": "Not a directory",
            "--json new --svg .": "Is a directory",
            "--json new --csv ./new": "named twice",
            "--json - --csv -": "named twice",
            "--compare": "needs the files",
            "--compare old --repeat 2": "--compare cannot go with --repeat",
            "--compare old --svg old": "named twice",
            "--compare old --label x": "--compare cannot go with --label",
            "--compare old --fail-below 95%": "at least one more",
            "--compare old old --fail-below 95": "such as 95%",
            "--compare old old --fail-below 0%": "such as 95%",
            "--compare old old --fail-below 5%": "write 95%",
            "--compare old old --fail-below nan%": "such as 95%",
            "--fail-below 95%": "needs --compare",
            "--report old --stress 1": "--report cannot go with --stress",
            "--report old old": "use --compare",
            f"--label {'x' * 201}": "200 bytes",
            "--json - --csv /dev/stdout": "named twice",
            "18": "--size",
        }.items():
            self.refused(f"bench {arguments}", cause)
        self.assertEqual(os.listdir(self.folder), ["old"])
        self.assertEqual((self.folder / "old").read_text(), "kept")

    def test_the_phoronix_profile_gives_a_score(self) -> None:
        (self.folder / "build").mkdir()
        (self.folder / "build" / "nqueens").symlink_to(PROGRAM)
        arguments = f"--workload scalar --threads all {QUICK}".split()
        settings = os.environ | {"LOG_FILE": "log", "HOME": str(self.folder)}
        subprocess.run([PHORONIX / "run.sh", *arguments], cwd=self.folder, env=settings, check=True)
        self.assertEqual((self.folder / "test-exit-status").read_text(), "0\n")
        parser = ElementTree.parse(PHORONIX / "results-definition.xml")
        pattern = parser.findtext(".//OutputTemplate", "?").replace("#_RESULT_#", r"\d+\.\d+")
        self.assertRegex((self.folder / "log").read_text(), pattern)


if __name__ == "__main__":
    unittest.main()
