"""Runs the command as a user would, each test in an empty folder.

NQUEENS names the program, and NQUEENS_RIGGED its copy with the rigged_*.c files here.
"""

import itertools
import os
import select
import signal
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.path.abspath(os.environ["NQUEENS"])
RIGGED = os.path.abspath(os.environ["NQUEENS_RIGGED"])
SANITIZED = os.environ.get("NQUEENS_SANITIZER", "none") != "none"
PATIENCE = 120  # seconds; only a hang takes this long
# For tests that save hundreds of times, since each save waits for the disk.
IN_MEMORY = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
STOP_SIGNALS = [signal.Signals["SIG" + name] for name in "INT TERM HUP XCPU USR1 USR2 ALRM".split()]

# Tests that a shell runs in the background inherit SIGINT as ignored, and would pass that on.
for stop_signal in STOP_SIGNALS:
    if signal.getsignal(stop_signal) == signal.SIG_IGN:
        signal.signal(stop_signal, signal.SIG_DFL)


class CommandTest(unittest.TestCase):
    folders_in: "str | None" = None

    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(dir=self.folders_in)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def launch(self, words: list[str], **settings: Any) -> "subprocess.Popen[str]":
        pipes: dict[str, Any] = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen(words, cwd=self.folder, text=True, **(pipes | settings))
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def start(self, arguments: str, **rig: str) -> "subprocess.Popen[str]":
        """Keywords are settings of the rigged copy."""
        return self.launch([RIGGED if rig else PROGRAM, *arguments.split()], env=os.environ | rig)

    def finish(self, process: "subprocess.Popen[str]", status: int) -> tuple[str, str]:
        """Returns standard output and standard error."""
        output, errors = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, f"{process.args!r}: {errors}")
        return output, errors

    def output(self, arguments: str, **rig: str) -> str:
        return self.finish(self.start(arguments, **rig), 0)[0]

    def refused(self, arguments: str, cause: str, status: int = 2, **rig: str) -> None:
        output, errors = self.finish(self.start(arguments, **rig), status)
        self.assertEqual(output, "", arguments)
        self.assertEqual(errors.count("\n"), 1, errors)
        self.assertIn(cause, errors, arguments)

    def short_of_memory(self, arguments: str, step: int = 1) -> Iterator[tuple[int, str, str]]:
        """Runs the command with each allocation failing in turn, or each `step`th. A run must
        succeed, or end with status 2 and say why. Yields each one's status, output and errors."""
        mark = self.folder / "allocation-failed"
        for number in itertools.count(1, step):
            process = self.start(arguments, RIG_NO_MEMORY=str(number), RIG_FAILED=str(mark))
            output, errors = process.communicate(timeout=PATIENCE)
            if not mark.exists():
                self.assertGreater(number, 1, f"{arguments} allocates nothing")
                self.assertEqual(process.returncode, 0, errors)
                return
            mark.unlink()
            place = f"{arguments}, allocation {number}: {errors}"
            self.assertIn(process.returncode, (0, 2), place)
            if process.returncode == 2:
                self.assertRegex(errors, "out of memory|Cannot allocate memory", place)
            yield process.returncode, output, errors

    def next_error_line(self, process: "subprocess.Popen[str]") -> str:
        """Waits for a line on standard error."""
        assert process.stderr
        self.assertTrue(select.select([process.stderr], [], [], PATIENCE)[0], "gave up waiting")
        return process.stderr.readline()

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            self.assertLess(time.monotonic(), deadline, "gave up waiting")
            time.sleep(0.005)

    def wait_for_threads(self, process: "subprocess.Popen[str]") -> None:
        self.wait_until(lambda: len(os.listdir(f"/proc/{process.pid}/task")) > 2)
