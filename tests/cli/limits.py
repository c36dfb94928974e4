"""Under odd limits, a command gives its answer or a clear error."""

import json
import shutil
import subprocess
import unittest
from pathlib import Path
from typing import Any

from harness import IN_MEMORY, PROGRAM, ROOT, SANITIZED, CommandTest

SPECIMEN = ROOT / "tests/specimens/13.73712.backtrack-1.json"
TIMES = {"seconds", "thread_stats", "estimated_seconds", "core_hours", "margin"}


def untimed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: key in TIMES or untimed(each) for key, each in value.items()}
    return value


class Allocations(CommandTest):
    folders_in = IN_MEMORY

    def assert_right_or_refused(self, arguments: str) -> None:
        def read(output: str) -> Any:
            return untimed(json.loads(output)) if "--json" in arguments else output

        expected = read(self.output(arguments))
        for status, output, errors in self.short_of_memory(arguments):
            self.assertNotIn("damaged", errors)
            self.assertEqual(read(output) if status == 0 else output, "" if status else expected)

    def test_counting_listing_and_solving(self) -> None:
        (self.folder / "board").write_text("Q....\n" + ".....\n" * 4)
        for arguments in [
            "6 --verify --unique --json",
            "5 --by-first-row --board board --json",
            "13 -t 2",
            "8 --estimate --json -t 1",
            "list 12 -t 2 --format columns --limit 5",
            "solve --board board --format svg",
        ]:
            self.assert_right_or_refused(arguments)

    def test_merging(self) -> None:
        self.output("8 --shard 1/2 --checkpoint 1")
        self.output("8 --shard 2/2 --checkpoint 2")
        (self.folder / "list").write_text("2\n")
        self.assert_right_or_refused("merge 1 --files-from list --unique --json")
        self.assert_right_or_refused("merge 1 --status --json")

    def test_a_checkpoint_stays_good(self) -> None:
        shutil.copy(SPECIMEN, self.folder / "saved")
        for status, output, errors in self.short_of_memory("13 --checkpoint saved -t 1"):
            self.assertNotIn("damaged", errors)
            self.assertEqual(output, "" if status else "73712\n")
            self.assertEqual(self.output("13 --checkpoint saved"), "73712\n")
            shutil.copy(SPECIMEN, self.folder / "saved")

    def test_a_finished_shard_is_never_lost(self) -> None:
        handed_over = 0
        for status, _, errors in self.short_of_memory("8 --shard 1/1 --checkpoint saved"):
            if "is finished, but not saved" in errors:
                (self.folder / "saved").write_text(errors.splitlines()[1])
                handed_over += 1
            if status == 0 or "is finished" in errors:
                self.assertEqual(self.output("merge saved"), "92\n")
            else:
                self.assertEqual(handed_over, 0, "only a failure before counting leaves nothing")
            (self.folder / "saved").unlink(missing_ok=True)
        self.assertGreater(handed_over, 0)


@unittest.skipIf(SANITIZED, "a sanitizer needs a large stack and much address space")
class Ulimits(CommandTest):
    def under(self, limit: str, arguments: str, status: int = 0) -> tuple[str, str]:
        words = ["sh", "-c", f'ulimit {limit} && exec "$0" {arguments}', PROGRAM]
        return self.finish(self.launch(words, env={}), status)

    def test_a_small_stack(self) -> None:
        (self.folder / "board").write_text(("." * 14 + "\n") * 13 + "Q" + "." * 13)
        for arguments in [
            "0..16 --verify --unique",
            "0..13 --by-first-row",
            "15 --pin spread -t 3 --checkpoint saved",
            "merge saved --unique",
            "merge saved --status",
            "count --board board",
            "list 10",
            "list 8 --format svg",
            "solve 32",
            "solve 1000",
        ]:
            self.assertEqual(self.under("-s 64", arguments)[0], self.output(arguments), arguments)

    def test_a_limit_on_data_or_on_address_space(self) -> None:
        for limit in "-d", "-v":
            self.assertIn("this count needs", self.under(f"{limit} 100000", "26", 2)[1])
            self.assertEqual(self.under(f"{limit} 40000", "19 -t 2")[0], "4968057848\n")
            for engine in "backtrack", "checkerboard":
                arguments = f"16 -t 256 --engine {engine} --stats"
                output, errors = self.under(f"{limit} 50000", arguments)
                self.assertEqual(output, "14772512\n")
                self.assertIn("not enough memory for more", errors)

    def test_threads_do_not_use_up_the_address_space(self) -> None:
        line = 'ulimit -v 4000000 && exec "$0" 21 -t 16 --memory 40M --kernel portable --progress'
        process = self.launch(["sh", "-c", line, PROGRAM])
        self.next_error_line(process)
        status = Path(f"/proc/{process.pid}/status").read_text()
        sizes = {line.split()[0]: line.split()[1] for line in status.splitlines() if "Vm" in line}
        self.assertLess(int(sizes["VmSize:"]) - int(sizes["VmData:"]), 64 << 10)

    def test_a_mounted_file_is_written_in_place(self) -> None:
        line = 'touch a b && mount --bind a b && exec "$0" 8 --trace b'
        if subprocess.run(["unshare", "--mount", "true"], capture_output=True).returncode != 0:
            self.skipTest("cannot make a mount namespace")
        self.finish(self.launch(["unshare", "--mount", "sh", "-c", line, PROGRAM]), 0)
        self.assertIn("traceEvents", json.loads((self.folder / "a").read_text()))


if __name__ == "__main__":
    unittest.main()
