"""`nqueens count`: its output, its refusals, and how it stops."""

import itertools
import json
import os
import pty
import resource
import select
import signal
import subprocess
import unittest
from pathlib import Path

from harness import PATIENCE, PROGRAM, STOP_SIGNALS, CommandTest

TOTALS = [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596]  # OEIS A000170


def solutions(n: int) -> list[tuple[int, ...]]:
    return [
        columns
        for columns in itertools.permutations(range(1, n + 1))
        if len({c + r for r, c in enumerate(columns)}) == n
        and len({c - r for r, c in enumerate(columns)}) == n
    ]


class Output(CommandTest):
    def test_one_size_and_a_range(self) -> None:
        self.assertEqual(self.output("8"), "92\n")
        self.assertEqual(self.output("-t 3 8"), "92\n")
        self.assertEqual(self.output("count 8..8"), "8 92\n")
        expected = "".join(f"{n} {total}\n" for n, total in enumerate(TOTALS))
        for options in "", "--verify", "--engine backtrack", "--engine checkerboard --memory 1.5G":
            self.assertEqual(self.output(f"count 0..14 {options}"), expected)

    def test_verify_describes_each_engine(self) -> None:
        result = json.loads(self.output("12 --verify --json"))
        for run, engine in (result, "backtrack"), (result["verification"], "checkerboard"):
            self.assertEqual(run["engine"], engine)
            self.assertEqual(sum(int(thread["count"]) for thread in run["thread_stats"]), 14200)
            self.assertEqual(sum(thread["units"] for thread in run["thread_stats"]), run["units"])
        errors = self.finish(self.start("12 --verify --stats"), 0)[1]
        self.assertRegex(errors, "(?s)backtrack engine.* 14200 .*checkerboard engine.* 14200 ")

    def test_the_threads_of_a_count_by_first_row_add_up(self) -> None:
        for arguments in "1", "13", "14", "13 --queen 5,5":
            result = json.loads(self.output(f"{arguments} --by-first-row --json"))
            counts = [int(thread["count"]) for thread in result["thread_stats"]]
            self.assertEqual(sum(counts), int(result["total"]), arguments)

    def test_stats_say_why_threads_are_missing(self) -> None:
        for arguments, reason in {
            "12 -t 4": "too short to gain from more",
            "16 -t 50 --shard 1/100 --engine backtrack": "no more units",
            "12 -t 1": None,
            "16 -t 3": None,
        }.items():
            errors = self.finish(self.start(f"{arguments} --stats"), 0)[1]
            self.assertIn(reason or "", errors)
            self.assertEqual("No more threads" in errors, bool(reason), arguments)

    def test_options_after_operands_in_a_strict_environment(self) -> None:
        strict = os.environ | {"POSIXLY_CORRECT": "1"}
        for words in "8 --unique", "--unique -- 8", "count -t 1 8 --unique":
            process = self.launch([PROGRAM, *words.split()], env=strict)
            self.assertEqual(self.finish(process, 0)[0], "12\n")

    def test_all_threads_or_one_for_each_core(self) -> None:
        machine = json.loads(self.output("info --json"))["machine"]
        cores = min(machine["cores"], machine["threads"])
        for word, threads in ("all", machine["threads"]), ("cores", cores):
            result = json.loads(self.output(f"16 --engine backtrack -t {word} --json"))
            self.assertEqual(result["threads"], threads)
        self.assertEqual(self.output("solve 1 -t cores"), "Q\n")

    def test_a_dry_run_checks_but_counts_nothing(self) -> None:
        self.assertEqual(self.output("28 --dry-run --kernel neon --shard 1/2"), "")
        self.assertEqual(os.listdir(self.folder), [])
        self.refused("24 --dry-run --memory 1K", "--memory is too small")
        self.output("8 --shard 1/2")
        self.refused("8 --dry-run --shard 1/2 --queen 1,1", "another board")

    def test_help_for_a_command(self) -> None:
        self.assertEqual(self.output("help merge"), self.output("merge --help"))

    def test_unique(self) -> None:
        self.assertEqual(self.output("7..9 --unique"), "7 6\n8 12\n9 46\n")

    def test_by_first_row(self) -> None:
        for n, queen in (7, None), (8, None), (8, (4, 4)), (7, (1, 2)):
            kept = [s for s in solutions(n) if not queen or s[queen[0] - 1] == queen[1]]
            lines = [f"{c} {sum(s[0] == c for s in kept)}" for c in range(1, n + 1)]
            option = f"--queen {queen[0]},{queen[1]}" if queen else ""
            self.assertEqual(self.output(f"{n} --by-first-row {option}").splitlines(), lines)

    def test_boards(self) -> None:
        self.assertEqual(self.output("8 --queen 5,2 --queen 4,4"), "2\n")
        (self.folder / "board").write_text(".#..\n....\n....\n....\n")
        self.assertEqual(self.output("count --board board"), "1\n")
        output, errors = self.finish(self.start("8 --queen 1,1 --queen 3,3"), 0)
        self.assertEqual(output, "0\n")
        self.assertIn("attack", errors)

    def test_json(self) -> None:
        small, large = map(json.loads, self.output("12..13 --json --unique -t 3").splitlines())
        self.assertEqual((small["n"], small["total"], small["unique"]), (12, "14200", "1787"))
        self.assertIs(large["checked"], True)
        self.assertEqual(f"nqueens {large['version']}\n", self.output("--version"))
        self.assertEqual(sum(int(thread["count"]) for thread in large["thread_stats"]), 73712)
        self.assertEqual(sum(thread["units"] for thread in large["thread_stats"]), large["units"])
        self.assertEqual(len(large["thread_stats"]), large["threads"])
        board = json.loads(self.output("4 --queen 1,2 --by-first-row --json"))
        self.assertEqual((board["by_first_row"], board["checked"]), (["0", "1", "0", "0"], False))

    def test_stats_stay_off_standard_output(self) -> None:
        output, errors = self.finish(self.start("15 --stats --kernel portable -t 2"), 0)
        self.assertEqual(output, "2279184\n")
        self.assertIn("portable kernel, 2 threads", errors)

    def test_an_estimate_holds_no_total(self) -> None:
        self.assertNotIn("73712", self.output("13 --estimate"))
        forecast = json.loads(self.output("16 --estimate --json -t 2"))
        self.assertEqual((forecast["n"], forecast["threads"]), (16, 2))
        self.assertNotIn("total", forecast)

    def test_threads_that_outnumber_the_cpus_add_no_core_hours(self) -> None:
        one_cpu = {min(os.sched_getaffinity(0))}
        for arguments in "15", "16 --engine backtrack --kernel portable":
            words = [PROGRAM, *arguments.split(), "--estimate", "--json", "-t", "64"]
            process = self.launch(words, preexec_fn=lambda: os.sched_setaffinity(0, one_cpu))
            forecast = json.loads(self.finish(process, 0)[0])
            self.assertLess(forecast["core_hours"] * 3600, forecast["estimated_seconds"] * 1.001)

    def test_a_bar_on_a_terminal(self) -> None:
        ours, theirs = pty.openpty()
        process = self.launch([PROGRAM, "32", "-t1"], stderr=theirs, env={"TERM": "xterm"})
        os.close(theirs)
        self.assertTrue(select.select([ours], [], [], PATIENCE)[0])
        bar = os.read(ours, 200).decode()
        self.assertRegex(bar, r"^\r\x1b\[\?7lN=32 \[\.+\] +0\.0% .* left.*\x1b\[\?7h")
        process.terminate()
        self.finish(process, -signal.SIGTERM)
        os.close(ours)


class Failures(CommandTest):
    def test_bad_input(self) -> None:
        (self.folder / "board").write_text("....\n" * 4)
        other_kernel = "avx2" if os.uname().machine == "aarch64" else "neon"
        for arguments, cause in {
            "": "board size",
            "count": "board size",
            "-1": "negative",
            "count -12": "negative",
            "33": "'33'",
            "8x": "'8x'",
            "1e3": "'1e3'",
            "99999999999999999999": "from 0 to 32",
            "6..4": "backwards",
            "4..": "''",
            "4..33": "'33'",
            "8 9": "'9'",
            "cuont 8": "'cuont'",
            "8 -t 0": "--threads",
            "8 -t 1000000": "--threads",
            "8 --threads": "needs a value",
            "8 -t": "-t needs a value",
            "8 --checkpoint --json": "--checkpoint needs a value",
            "8 --fast": "'--fast'",
            "8 --json -x": "'-x'",
            "8 --json=yes": "takes no value",
            "8 --pin left": "spread, compact or none",
            f"8 --kernel {other_kernel}": other_kernel,
            "8 --memory 0": "--memory",
            "8 --memory 1e9": "--memory",
            "8 --memory 2GG": "--memory",
            "24 --memory 1K": "needs",
            "31 --engine checkerboard": "30",
            "31 --verify": "30",
            "29..31 --verify": "30",
            "8 --unique --queen 1,1": "--unique cannot go with a board",
            "8 --unique --by-first-row": "--unique cannot go with --by-first-row",
            "8 --verify --checkpoint saved": "--checkpoint cannot go with --verify",
            "8 --unique --shard 1/2": "merge",
            "8 --estimate --shard 1/2": "--estimate cannot go with --shard",
            "8 --estimate --stats": "--estimate cannot go with --stats",
            "4..5 --board board": "range",
            "4..5 --checkpoint saved": "range",
            "4..5 --shard 1/2": "range",
            "8 --shard 0/4": "from 1 to 4, not '0'",
            "8 --shard 5/4": "from 1 to 4, not '5'",
            "8 --shard 0/0": "the K of",
            "8 --shard 3": "I/K",
            "8 --checkpoint=": "empty",
        }.items():
            self.refused(arguments, cause)
        self.assertEqual(os.listdir(self.folder), ["board"])

    def test_odd_text_stays_on_one_line(self) -> None:
        for text in "", " 8", "8\n9":
            errors = self.finish(self.launch([PROGRAM, "count", text]), 2)[1]
            self.assertEqual(errors.count("\n"), 1)

    def test_a_full_disk(self) -> None:
        for arguments in ["8"], ["4..32"], ["8", "--json"], ["--help"]:
            with open("/dev/full", "w") as full:
                errors = self.finish(self.launch([PROGRAM, *arguments], stdout=full), 2)[1]
            self.assertIn("No space left", errors)

    def test_a_total_that_cannot_be_printed_goes_to_standard_error(self) -> None:
        reader, closed_pipe = os.pipe()
        os.close(reader)
        with open("/dev/full", "w") as full, open(closed_pipe, "w") as pipe:
            for sink, arguments in itertools.product([full, pipe], ["12", "7 --by-first-row"]):
                process = self.launch([PROGRAM, *arguments.split()], stdout=sink)
                errors = self.finish(process, 2)[1]
                self.assertEqual(errors.partition("\n")[2], self.output(arguments))
            errors = self.finish(self.launch([PROGRAM, "12", "--json"], stdout=full), 2)[1]
        self.assertEqual(json.loads(errors.splitlines()[-1])["total"], "14200")

    def test_a_closed_log_does_not_end_a_count(self) -> None:
        reader, closed_pipe = os.pipe()
        os.close(reader)
        with open(closed_pipe, "w") as log:
            process = self.launch([PROGRAM, "11..12", "--stats"], stderr=log)
        self.assertEqual(self.finish(process, 0)[0], "11 2680\n12 14200\n")

    def test_a_board_with_no_marks_is_checked(self) -> None:
        (self.folder / "board").write_text(("." * 13 + "\n") * 13)
        for options in "", "--by-first-row":
            result = json.loads(self.output(f"--board board --json {options}"))
            self.assertIs(result["checked"], True)
            self.refused(f"--board board {options}", "published total", 3, RIG_FAULT="1")

    def test_wrong_symmetric_counts_fail_the_check(self) -> None:
        cause = "counted 88 for N=12, but the published half-turn count is 80"
        self.refused("12 --unique", cause, 3, RIG_TURN_FAULT="1")

    def test_a_wrong_unit_fails_the_check(self) -> None:
        published = "counted 73720 for N=13, but the published total is 73712"
        self.refused("13 --engine backtrack", published, 3, RIG_FAULT="1")
        self.refused("13 --by-first-row", "published total is 73712", 3, RIG_FAULT="1")
        engines = "checkerboard counted 73712, but backtrack 73720"
        self.refused("13 --engine checkerboard --verify", engines, 3, RIG_FAULT="1")


class Signals(CommandTest):
    def test_any_count_stops(self) -> None:
        for arguments in "32", "24", "22 --by-square", "31 --queen 9,9", "32 --estimate":
            for number in signal.SIGINT, signal.SIGTERM:
                process = self.start(f"{arguments} -t 2 --memory 1G")
                self.wait_for_threads(process)
                process.send_signal(number)
                self.assertEqual(self.finish(process, -number), ("", ""))
        self.assertEqual(os.listdir(self.folder), [])

    def test_signals_that_were_ignored_stay_ignored(self) -> None:
        others = " ".join(number.name[3:] for number in STOP_SIGNALS if number != signal.SIGUSR2)
        process = self.launch(["sh", "-c", f'trap "" {others}; exec "$0" 32 -t2', PROGRAM])
        self.wait_for_threads(process)
        status = Path(f"/proc/{process.pid}/status").read_text()
        caught = int(status.partition("SigCgt:")[2].split()[0], 16)
        self.assertEqual([n for n in STOP_SIGNALS if caught >> n - 1 & 1], [signal.SIGUSR2])

    def test_no_core_is_dumped(self) -> None:
        most = resource.getrlimit(resource.RLIMIT_CORE)[1]
        for words in ["32", "-t2"], ["32", "-t2", "--estimate"]:
            process = self.launch([PROGRAM, *words])
            self.wait_for_threads(process)
            resource.prlimit(process.pid, resource.RLIMIT_CORE, (most, most))
            process.send_signal(signal.SIGXCPU)
            ending = os.waitid(os.P_PID, process.pid, os.WEXITED | os.WNOWAIT)
            assert ending
            self.assertEqual((ending.si_code, ending.si_status), (os.CLD_KILLED, signal.SIGXCPU))

    def test_as_the_first_process_of_a_container(self) -> None:
        unshare = ["unshare", "--pid", "--fork", "--kill-child"]
        if subprocess.run([*unshare, "true"], capture_output=True).returncode != 0:
            self.skipTest("cannot make a PID namespace")
        process = self.launch([*unshare, PROGRAM, "32", "-t2", "--progress"],
                              start_new_session=True)
        self.assertIn("N=32: 0.0% done", self.next_error_line(process))
        os.killpg(process.pid, signal.SIGTERM)
        self.finish(process, 143)


if __name__ == "__main__":
    unittest.main()
