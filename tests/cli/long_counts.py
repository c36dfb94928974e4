"""Checkpoints, shards and `nqueens merge`, through the command."""

import fcntl
import json
import os
import random
import resource
import shutil
import signal
import subprocess
import unittest
import zlib
from typing import Any

from harness import IN_MEMORY, PROGRAM, RIGGED, ROOT, SANITIZED, STOP_SIGNALS, CommandTest

SPECIMENS = ROOT / "tests/specimens"
GATED = "13 --engine backtrack"
LARGEST_SPECIMEN = 18 if SANITIZED else 32  # larger ones take long there, and run the same code


def sealed(record: dict[str, Any]) -> str:
    """The record with the checksum that docs/formats.md specifies."""
    body = {key: value for key, value in record.items() if key != "checksum"}
    text = json.dumps(body, sort_keys=True, separators=(",", ":"))
    return json.dumps(body | {"checksum": f"{zlib.crc32(text.encode()):08x}"})


class FileTest(CommandTest):
    folders_in = IN_MEMORY

    def read(self, name: str) -> dict[str, Any]:
        path = self.folder / name
        return dict(json.loads(path.read_text())) if path.exists() else {}

    def forge(self, name: str, original: str, **changes: Any) -> None:
        (self.folder / name).write_text(sealed(self.read(original) | changes))

    def paste(self, errors: str, name: str) -> dict[str, Any]:
        """Saves the one line of standard error that is a file, as an editor on Windows would."""
        [line] = [line for line in errors.splitlines() if line.startswith("{")]
        (self.folder / name).write_text(f"{line}\n", encoding="utf-8-sig", newline="\r\n")
        return dict(json.loads(line))

    def start_gated(self, arguments: str, name: str, **rig: str) -> "subprocess.Popen[str]":
        """Returns once a save shows the count waiting at the gate."""
        process = self.start(f"{GATED} {arguments} --checkpoint {name}", RIG_GATE="gate", **rig)
        self.wait_until(lambda: self.read(name).get("holes"))
        return process


class Checkpoints(FileTest):
    def test_resuming_after_each_signal(self) -> None:
        for number, status in (signal.SIGTERM, -15), (signal.SIGKILL, -9):
            name = f"{number}.json"
            process = self.start_gated("-t 1", name)
            process.send_signal(number)
            self.assertEqual(self.finish(process, status)[0], "")
            saved = self.read(name)
            resumed = json.loads(self.output(f"13 --checkpoint {name} --kernel portable --json"))
            self.assertEqual((resumed["total"], resumed["engine"]), ("73712", "backtrack"))
            counted = sum(int(thread["count"]) for thread in resumed["thread_stats"])
            self.assertEqual(counted + int(saved["sum"]), 73712)
            self.assertLess(counted, 73712)
            self.assertEqual(self.output(f"13 --checkpoint {name} --unique"), "9233\n")

    def test_many_processes_on_one_file(self) -> None:
        processes = [self.start(f"14 --checkpoint saved -t {t}") for t in range(1, 7)]
        for process in processes:
            self.assertEqual(self.finish(process, 0), ("365596\n", ""))
        self.assertEqual(self.output("14 --checkpoint saved"), "365596\n")
        self.assertEqual(os.listdir(self.folder), ["saved"])

    def test_a_slower_process_does_not_undo_progress(self) -> None:
        slower = self.start_gated("-t 1", "saved")
        self.output("13 --checkpoint saved")
        slower.terminate()
        self.finish(slower, -signal.SIGTERM)
        self.assertIs(self.read("saved")["finished"], True)

    def test_two_processes_that_disagree_keep_the_first_result(self) -> None:
        for arguments in "--queen 7,1", "--shard 1/2":  # which no published total checks
            faulty = self.start_gated(f"-t 1 {arguments}", "saved", RIG_FAULT="1")
            self.output(f"13 {arguments} --checkpoint saved")
            first = self.read("saved")
            (self.folder / "gate").touch()
            output, errors = self.finish(faulty, 3)
            self.assertEqual((output, self.read("saved")), ("", first))
            self.assertRegex(errors, f"{first['sum']} in saved.* {int(first['sum']) + 8} in this")
            for name in "gate", "saved":
                (self.folder / name).unlink()

    def test_a_save_waits_for_that_of_another_process(self) -> None:
        process = self.start_gated("-t 1 --queen 7,1", "saved")
        self.output(f"{GATED} --queen 7,1 --checkpoint finished")
        self.forge("other", "finished", sum="17")
        with open(self.folder / "saved", "r+") as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            (self.folder / "gate").touch()
            with self.assertRaises(subprocess.TimeoutExpired):
                process.wait(0.3)
            (self.folder / "other").rename(self.folder / "saved")
        self.assertIn("17 in saved", self.finish(process, 3)[1])

    def test_a_read_only_file_is_not_replaced(self) -> None:
        saved = self.folder / "saved"
        shutil.copy(SPECIMENS / "13.73712.backtrack-1.json", saved)
        before = saved.read_bytes()
        saved.chmod(0o444)
        self.refused("13 --checkpoint saved", "cannot write saved: Permission denied")
        self.assertEqual(saved.read_bytes(), before)
        saved.chmod(0o640)
        self.output("13 --checkpoint saved")
        self.assertEqual(saved.stat().st_mode & 0o777, 0o640)
        saved.chmod(0o444)  # finished, so it need not be written
        self.assertEqual(self.output("13 --checkpoint saved"), "73712\n")

    def test_a_finished_file_names_no_kernel(self) -> None:
        self.output("12 --shard 1/2")
        output, errors = self.finish(self.start("12 --shard 1/2 --json --stats"), 0)
        self.assertEqual([json.loads(output)[key] for key in ("kernel", "threads")], [None, 0])
        self.assertNotIn("kernel", errors)

    def test_bad_files_are_refused_and_left_alone(self) -> None:
        self.output("12 --engine backtrack --checkpoint good")
        good, text = self.read("good"), (self.folder / "good").read_text()
        for content, cause in [
            ("", "empty"),
            (text[:-20], "truncated"),
            (text.replace("14200", "14208"), "checksum"),
            ("Dear diary\n", "not a checkpoint"),
            ('{"name": "other"}', "not a checkpoint"),
            (" " * (2 << 20), "too large"),
            (sealed(good | {"version": 3}), "newer format"),
            (sealed(good | {"numbering": 999}), "way of splitting"),
            (sealed(good | {"n": 11}), "another N"),
            (sealed(good | {"allowed": [4095] * 12}), "another board"),
            (sealed(good | {"allowed": [4096] * 12}), '"allowed"'),
            (sealed(good | {"engine": "guess"}), '"engine"'),
            (sealed(good | {"shard": 2}), '"shard"'),
            (sealed(good | {"next": "9" * 19}), '"next"'),
            (sealed(good | {"holes": ["1", "1"]}), '"holes"'),
            (sealed(good | {"holes": ["1"]}), '"finished"'),
            (sealed(good | {"sum": "9" * 40}), '"sum"'),
            (sealed(good | {"counted_by": [{"host": 7}]}), '"counted_by"'),
        ]:
            (self.folder / "bad").write_text(content)
            self.refused("12 --checkpoint bad", cause)
            self.refused("merge good bad", cause)
            self.assertEqual((self.folder / "bad").read_text(), content)
        self.refused("12 --checkpoint good --engine checkerboard", "begun by the backtrack")
        self.refused("12 --checkpoint good --shard 1/2", "holds shard 1/1, not 1/2")

    def test_bad_paths_are_found_before_counting(self) -> None:
        (self.folder / "file").touch()
        (self.folder / "broken").symlink_to("nowhere")
        os.mkfifo(self.folder / "pipe")
        for path in "missing/saved", "file/saved", "broken", "pipe", ".":
            self.refused(f"32 --checkpoint {path}", path)

    def test_a_wrong_total_keeps_its_file(self) -> None:
        self.refused(f"{GATED} --checkpoint saved", "73720", 3, RIG_FAULT="1")
        self.refused("merge saved", "73720", 3)

    def fill_disk(self, arguments: str) -> "subprocess.Popen[str]":
        process = self.start_gated(f"-t 1 {arguments}", "saved")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (10, resource.RLIM_INFINITY))
        self.assertIn("cannot write saved", self.next_error_line(process))
        (self.folder / "gate").touch()
        return process

    def test_a_full_disk_does_not_stop_the_count(self) -> None:
        output, errors = self.finish(self.fill_disk(""), 0)
        self.assertEqual((output, self.paste(errors, "gate")["sum"]), ("73712\n", "73712"))
        self.assertIs(self.read("saved")["finished"], False)
        self.assertEqual(self.output("13 --checkpoint saved"), "73712\n")
        self.assertEqual(sorted(os.listdir(self.folder)), ["gate", "saved"])

    def test_a_shard_that_cannot_be_written_goes_to_standard_error(self) -> None:
        self.paste(self.finish(self.fill_disk("--shard 1/2"), 2)[1], "pasted")
        self.refused("merge saved", "missing: 2; unfinished: 1")
        self.output(f"{GATED} --shard 2/2 --checkpoint second")
        self.assertEqual(self.output("merge saved pasted second"), "73712\n")

    def start_waiting(self, folder: str = ".") -> "subprocess.Popen[str]":
        """A count with no checkpoint, which the rigged copy rescues however short it is."""
        words = ["env", "-C", folder, RIGGED, *GATED.split(), "-t2"]
        process = self.launch(words, env=os.environ | {"RIG_GATE": "gate"})
        self.wait_until(lambda: len(os.listdir(f"/proc/{process.pid}/task")) > 1)
        return process

    def test_each_signal_rescues_a_count(self) -> None:
        for serial, number in enumerate(STOP_SIGNALS, 1):
            process = self.start_waiting()
            process.send_signal(number)
            name = f"nqueens-13.stopped-{serial}.json"
            self.assertIn(f"saved in {name}", self.finish(process, -number)[1])
            self.assertEqual(self.output(f"13 --checkpoint {name}"), "73712\n")

    def test_a_stopped_count_that_cannot_be_saved_goes_to_standard_error(self) -> None:
        (self.folder / "gone").mkdir()
        rescued = self.start_waiting("gone")
        (self.folder / "gone").rmdir()
        checkpointed = self.start_gated("-t 1", "saved")
        (self.folder / "saved").chmod(0o444)
        for process in rescued, checkpointed:
            process.terminate()
            self.assertIs(self.paste(self.finish(process, 2)[1], "pasted")["finished"], False)
            self.assertEqual(self.output("13 --checkpoint pasted"), "73712\n")

    def test_a_count_is_rescued_when_memory_runs_out_in_a_later_stage(self) -> None:
        sums = set()
        for _, _, errors in self.short_of_memory("15 --memory 300K -t 1", step=37):
            for file in self.folder.glob("nqueens-15.stopped-1.json"):
                self.assertIn(f"--checkpoint {file.name}", errors)
                sums.add(self.read(file.name)["sum"])
                self.assertEqual(self.output(f"15 --checkpoint {file.name}"), "2279184\n")
                file.unlink()
        self.assertGreater(len(sums), 2)

    def test_a_stopped_count_says_how_to_resume(self) -> None:
        """The rigged copy does this after any time at all, rather than after a minute."""
        program = self.folder / "it's $HOME"
        program.symlink_to(RIGGED)
        (self.folder / "nqueens-13.stopped-1.json").write_text("taken")
        for arguments in "13 --queen 7,1", "13..13 --unique", "13..14":
            words = [str(program), *arguments.split(), "--engine", "backtrack", "--progress"]
            process = self.launch(words, env=os.environ | {"RIG_GATE": "gate"})
            self.next_error_line(process)
            process.terminate()
            command = self.finish(process, -signal.SIGTERM)[1].splitlines()[-1]
            resumed = self.finish(self.launch(["sh", "-c", command]), 0)[0]
            self.assertEqual(resumed.split()[-1], self.output(arguments).split()[-1])
        self.assertEqual((self.folder / "nqueens-13.stopped-1.json").read_text(), "taken")
        self.assertIs(self.read("nqueens-13.stopped-4.json")["finished"], True)

    def test_specimens_of_earlier_releases(self) -> None:
        """See specimens/README.md."""
        specimens = list(SPECIMENS.glob("[0-9]*.json"))
        self.assertTrue(specimens)
        for specimen in specimens:
            n, total = specimen.name.split(".")[:2]
            if int(n) > LARGEST_SPECIMEN:
                continue
            shutil.copy(specimen, self.folder / "saved")
            self.assertIs(self.read("saved")["finished"], False)
            self.assertEqual(self.output(f"{n} --checkpoint saved"), f"{total}\n")
        shutil.copytree(SPECIMENS, self.folder, dirs_exist_ok=True)
        self.assertEqual(self.output("merge nauck.2-of-2.json nauck.1-of-2.json"), "2\n")


class Shards(FileTest):
    def shard(self, question: str, shards: int, *chosen: int) -> str:
        """Returns the names of the files, shuffled."""
        numbers = list(chosen or range(1, shards + 1))
        random.Random(shards).shuffle(numbers)
        for i in numbers:
            self.assertEqual(self.output(f"{question} --shard {i}/{shards}"), "")
        return " ".join(f"nqueens-{question.split()[0]}.{i}-of-{shards}.json" for i in numbers)

    def test_shards_add_up(self) -> None:
        for question, shards, total in [
            ("13 --engine backtrack", 7, 73712),
            ("14 --engine checkerboard", 5, 365596),
            ("8 --queen 5,2 --queen 4,4", 3, 2),
            ("4", 40, 2),  # more shards than units
            ("0", 2, 1),
        ]:
            self.assertEqual(self.output(f"merge {self.shard(question, shards)}"), f"{total}\n")

    def test_unique_and_json(self) -> None:
        merged = json.loads(self.output(f"merge --unique --json {self.shard('12', 3)}"))
        self.assertEqual((merged["total"], merged["unique"]), ("14200", "1787"))
        self.assertIs(merged["checked"], True)
        self.refused(f"merge --unique {self.shard('8 --queen 1,1', 2)}", "board")
        part = json.loads(self.output("12 --shard 1/3 --json"))
        self.assertEqual(part["file"], "nqueens-12.1-of-3.json")
        self.assertNotIn("total", part)

    def test_what_is_left_to_run(self) -> None:
        self.refused("merge", "no files")
        files = self.shard(GATED, 10, 2, 3, 5, 9)
        self.refused(f"merge {files}", "of 10 shards, missing: --array=1,4,6-8,10")
        process = self.start_gated("--shard 4/10", "half")
        self.refused(f"merge {files} half",
                     "missing: 1,6-8,10; unfinished: 4; to run: --array=1,4,6-8,10")
        process.kill()
        files += " " + self.shard(GATED, 10, 1, 6, 7, 8, 10)
        self.refused(f"merge {files} half", "unfinished: --array=4")
        self.assertEqual(self.output(f"merge half {files} {self.shard(GATED, 10, 4)}"), "73712\n")

    def test_a_list_too_long_for_a_line_still_covers_what_is_missing(self) -> None:
        self.output("0 --shard 1/1000 --checkpoint 1")
        for i in range(3, 1000, 2):
            self.forge(str(i), "1", shard=i)
        errors = self.finish(self.start("merge " + " ".join(os.listdir(self.folder))), 2)[1]
        self.assertRegex(errors, r"--array=2,4,6,[\d,]+-1000 \(only some of the last range\)\n")

    def test_finer_shards_replace_a_coarse_one(self) -> None:
        half, third, fourth = self.shard("12", 2, 1), self.shard("12", 4, 3), self.shard("12", 4, 4)
        self.assertEqual(self.output(f"merge {fourth} {half} {third}"), "14200\n")
        self.refused(f"merge {half} {fourth}", "of 4 shards, missing: --array=3")
        self.refused(f"merge {half} {self.shard('12', 3, 3)}", f"a gap after {half}")
        self.refused(f"merge {half} {third} {fourth} {self.shard('12', 4, 2)}", f"{half} (shard")

    def test_a_shard_given_twice(self) -> None:
        files = self.shard("12", 2)
        self.assertEqual(self.output(f"merge {files} {files}"), "14200\n")
        self.forge("other", "nqueens-12.1-of-2.json", sum="17")
        self.refused(f"merge {files} other", "17 in other", 3)
        self.refused("merge nqueens-12.2-of-2.json other", "published total is 14200", 3)

    def test_other_engines_do_not_mix(self) -> None:
        files = [self.shard(f"12 --engine {engine}", 2, i + 1)
                 for i, engine in enumerate(["backtrack", "checkerboard"])]
        self.refused(f"merge {' '.join(files)}", "another engine")

    def test_a_disagreement_names_who_counted(self) -> None:
        self.output("13 --shard 2/4 --kernel portable --checkpoint first")
        self.output("13 --shard 2/4 --checkpoint second", RIG_FAULT="1")
        version = self.output("--version").split()[1]
        origin = {"host": os.uname().nodename, "version": version, "kernel": "portable"}
        self.assertEqual(self.read("first")["counted_by"], [origin])
        self.forge("second", "second", counted_by=[origin | {"host": "node\n7"}])
        for named in f"first, counted by {origin['host']} with portable in release {version}", \
                "second, counted by node?7":
            self.refused("merge first second", named, 3)

    def test_a_resumed_file_keeps_who_counted_before(self) -> None:
        shutil.copy(SPECIMENS / "13.73712.backtrack-1.json", self.folder / "saved")
        self.output("13 --checkpoint saved --kernel portable")
        self.assertEqual([each["kernel"] for each in self.read("saved")["counted_by"]],
                         [None, "portable"])
        shutil.copy(SPECIMENS / "13.73712.backtrack-1.json", self.folder / "old")
        many = [{"host": f"node{i}", "version": "1", "kernel": "neon"} for i in range(32)]
        self.forge("saved", "old", counted_by=many)
        self.output("13 --checkpoint saved")
        self.assertEqual(self.read("saved")["counted_by"], [*many[:-1], dict.fromkeys(many[0])])

    def test_a_set_that_release_1_began_is_finished_by_the_same_line(self) -> None:
        """Each folder has a finished shard 1/4, and shard 2/4 stopped in mid-run."""
        for name, question, total in [
            ("empty", "19", 4968057848),
            ("board", "16 --queen 9,3", 1003649),
            ("backtrack", "16", 14772512),
        ]:
            if int(question.split()[0]) > LARGEST_SPECIMEN:
                continue
            shutil.copytree(SPECIMENS / f"half-done-{name}", self.folder, dirs_exist_ok=True)
            self.shard(question, 4, 1, 2, 3)
            self.shard(question, 8, 7, 8)
            files = os.listdir(self.folder)
            self.assertEqual(self.output(f"merge {' '.join(files)}"), f"{total}\n")
            for file in files:
                (self.folder / file).unlink()

    def test_merge_says_how_to_mend_a_mixed_set(self) -> None:
        for i, engine in enumerate(["auto", "backtrack", "backtrack", "auto", "backtrack"], 1):
            self.output(f"14 --shard {i}/5 --engine {engine} --checkpoint {i}")
        errors = self.finish(self.start("merge 1 2 3 4 5"), 2)[1]
        self.assertRegex(errors, "delete the files of shards 1,4 of 5, .* with --like [235]\n")
        self.refused("14 --shard 1/5 --checkpoint 1 --like 2", "another engine")
        for i in 1, 4:
            (self.folder / str(i)).unlink()
            self.output(f"14 --shard {i}/5 --checkpoint {i} --like 2")
        self.assertEqual(self.output("merge 1 2 3 4 5"), "365596\n")
        self.refused("13 --shard 1/5 --like 2", "another N")
        self.refused("14 --shard 1/5 --like missing", "cannot read missing")
        self.refused("14 --shard 1/5 --like 2 --engine checkerboard", "begun by the backtrack")
        self.refused("14 --like 2", "--like needs --shard")

    def test_only_shards_of_the_same_count_are_followed(self) -> None:
        self.shard("14 --queen 1,1", 2, 1)
        self.shard("14 --engine backtrack", 3, 1)
        (self.folder / "nqueens-14.1-of-4.json").write_text("damaged")
        self.assertEqual(self.read(self.shard("14", 2, 2))["engine"], "checkerboard")

    def test_a_total_past_64_bits(self) -> None:
        self.output("0 --shard 1/2 --checkpoint seed")
        total, part = 28898919943828158328, 10**19  # N=29
        self.forge("1", "seed", n=29, units="2", next="1", sum=str(part))
        self.forge("2", "seed", n=29, units="2", next="2", sum=str(total - part), shard=2)
        self.assertEqual(self.output("merge 1 2"), f"{total}\n")

    def test_a_total_that_nobody_has_published_gets_the_weak_check(self) -> None:
        self.output("0 --checkpoint seed")
        for n, half_turn, quarter_turn in (30, 14589438024, 0), (32, 181254386312, 406784):
            total = 8 * 10**19 - half_turn - 2 * quarter_turn
            self.forge("right", "seed", n=n, sum=str(total))
            merged = json.loads(self.output("merge right --json"))
            self.assertEqual((merged["checked"], merged["divisibility_checked"]), (False, True))
            self.assertIn("weak check", self.finish(self.start("merge right"), 0)[1])
            self.forge("wrong", "seed", n=n, sum=str(total + 4))
            self.refused("merge wrong", "does not divide by 8", 3)
        self.assertNotIn("divisibility_checked", self.output("merge seed --json"))

    def test_numbers_too_large_for_narrow_arithmetic(self) -> None:
        self.output("8 --queen 1,1 --checkpoint seed")
        units, fine = 2**63, 2**30

        def forge(name: str, shard: int, shards: int, total: int) -> str:
            self.forge(name, "seed", units=str(units), shard=shard, shards=shards, sum=str(total),
                       next=str(units * shard // shards), milliseconds=250)
            return name

        halves = [forge(f"half{k}", 2, 2**k, 2**64) for k in range(1, 31)]
        files = " ".join([*halves, forge("a", 1, fine, 5)])
        merged = json.loads(self.output(f"merge --json {files}"))
        self.assertEqual((int(merged["total"]), merged["seconds"]), (30 * 2**64 + 5, 7.75))
        self.refused(f"merge a {forge('b', 1, fine, 5 + 2**64)}", str(5 + 2**64), 3)
        self.refused(f"merge {forge('c', 3, fine, 0)} {forge('d', 2, 2, 0)}", f"1-2,4-{fine // 2}")
        most = 2**31 - 1
        self.refused(f"merge {forge('e', 1, most, 0)} {forge('f', most, most, 0)}", f"2-{most - 1}")
        huge = [forge(f"huge{i}", i, 400, 10**36 - 1) for i in range(1, 401)]
        self.refused(f"merge {' '.join(huge)}", "exceeds 2^128", 3)

    def test_files_that_differ_a_little_do_not_mix(self) -> None:
        first, second = self.shard("8 --queen 1,1", 2).split()
        record = self.read(second)
        self.forge("other", second, allowed=[*record["allowed"][:-1], 2])
        self.refused(f"merge {first} other", "another board")
        self.forge("other", second, units="1000", next=str(500 * record["shard"]))
        self.refused(f"merge {first} other", "way of splitting")

    def test_files_from_a_list(self) -> None:
        first, *others = self.shard("12", 4).split()
        listed = "\r\n".join([*others, " ", ""])
        (self.folder / "list").write_text(listed, encoding="utf-8-sig", newline="")
        self.assertEqual(self.output(f"merge {first} --files-from list"), "14200\n")
        process = self.launch([PROGRAM, "merge", "--files-from", "-"], stdin=subprocess.PIPE)
        self.assertEqual(process.communicate("\n".join([first, *others]))[0], "14200\n")
        (self.folder / "list").write_text(listed, encoding="utf-16")
        self.refused("merge --files-from list", "not plain UTF-8")
        self.refused("merge --files-from missing", "cannot read missing")

    def test_the_status_of_each_file(self) -> None:
        shutil.copy(SPECIMENS / "13.73712.backtrack-1.json", self.folder / "begun")
        done = self.shard("12", 3, 2)
        output, errors = self.finish(self.start(f"merge --status begun missing {done}"), 2)
        self.assertEqual(output, f"1/1 unfinished 35.7% begun\n2/3 finished 100.0% {done}\n")
        self.assertIn("cannot read missing", errors)
        self.assertEqual(
            json.loads(self.output(f"merge --status --json {done}")),
            {"n": 12, "shard": 2, "shards": 3, "finished": True, "done": 1, "file": done},
        )

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_gnu_parallel(self) -> None:
        line = """seq 8 | parallel nqueens count 14 --threads 1 --shard {}/8
                  nqueens merge nqueens-14.*-of-8.json"""
        path = f"{os.path.dirname(PROGRAM)}:{os.environ['PATH']}"
        process = self.launch(["sh", "-ec", line], env={"PATH": path, "HOME": str(self.folder)})
        self.assertEqual(self.finish(process, 0)[0], "365596\n")

    @unittest.skipUnless(shutil.which("parallel"), "needs GNU parallel")
    def test_gnu_parallel_repeats_only_the_shard_that_failed(self) -> None:
        line = f"seq 3 | parallel --joblog log --resume-failed {PROGRAM} 14 --shard {{}}/3"
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        obstacle = self.folder / "nqueens-14.2-of-3.json"
        obstacle.mkdir()
        self.finish(self.launch(["sh", "-c", line], env=environment), 1)
        obstacle.rmdir()
        errors = self.finish(self.launch(["sh", "-c", line], env=environment), 0)[1]
        self.assertEqual(errors.count("is finished"), 1)
        self.assertIn("shard 2/3 is finished", errors)


if __name__ == "__main__":
    unittest.main()
