"""Long calls share the process with signals, other threads, fork() and the interpreter's exit.

The calls here would run for far too long, so a test that fails does so by running out of patience.
"""

import os
import signal
import subprocess
import sys
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from unittest import mock

import nqueens

PATIENCE = 60

# Boards on which the searches find nothing for a long time.
BARREN = "32, blocked=[(r, c) for r in range(32) for c in range(32) if (r + c) % 3 == 0]"
SCATTERED = "150, board=[random.choices('.#', [8, 142], k=150) for _ in range(150)]"

LONG_CALLS = [
    "nqueens.count(28, engine='backtrack')",
    "nqueens.count(24, memory=200 << 20)",
    "nqueens.count(26, threads=1, engine='backtrack', unique=True)",
    "nqueens.count(22, verify=True)",
    "nqueens.count(32, symmetry='half-turn')",
    "nqueens.count_by_first_row(22)",
    "nqueens.count_by_square(22)",
    "nqueens.estimate(28, engine='backtrack')",
    "collections.deque(nqueens.solutions(24), 0)",
    f"next(nqueens.solutions({BARREN}))",
    f"nqueens.solve({BARREN})",
    f"nqueens.solve({SCATTERED})",
    "nqueens.solve(board=[[0.0] * 10_000] * 10_000)",
]

# The signal comes from a Python thread, which must therefore run during the call.
INTERRUPTED = """
import collections, os, random, signal, threading, nqueens
random.seed(1)
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {}
except KeyboardInterrupt:
    print("interrupted", nqueens.count(8))
"""


def thread_count() -> int:
    return len(os.listdir("/proc/self/task"))


class LongCalls(unittest.TestCase):
    def prints(self, wanted: str, program: str) -> None:
        done = subprocess.run([sys.executable, "-X", "dev", "-W", "ignore", "-c", program],
                              capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual((done.returncode, done.stdout.strip(), done.stderr), (0, wanted, ""))

    def await_thread_count(self, wanted: int) -> None:
        """A joined thread may linger in /proc for a moment."""
        deadline = time.monotonic() + PATIENCE
        while thread_count() > wanted:
            self.assertLess(time.monotonic(), deadline)

    def test_ctrl_c_stops_every_long_call(self) -> None:
        for call in LONG_CALLS:
            with self.subTest(call):
                self.prints("interrupted 92", INTERRUPTED.format(call))

    def test_ctrl_c_does_not_wait_for_the_reader(self) -> None:
        released, finished = threading.Event(), threading.Event()

        def read_slowly(*arguments: object) -> None:
            signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGINT)
            released.wait(PATIENCE)
            finished.set()

        before = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, before)
        self.addCleanup(released.set)
        text = "1 " * 1_000_000
        with mock.patch.multiple("nqueens._native", check=read_slowly, make_grid=read_slowly):
            self.assertRaises(KeyboardInterrupt, nqueens.check, text)
            self.assertRaises(KeyboardInterrupt, nqueens.solve, board=text)
        self.assertFalse(finished.is_set())

    def test_an_iterator_goes_on_after_an_interruption(self) -> None:
        def interrupt(*arguments: Any) -> None:
            raise TimeoutError

        self.addCleanup(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, interrupt))
        iterator, found = nqueens.solutions(14), list[tuple[int, ...]]()
        with self.assertRaises(TimeoutError):
            signal.setitimer(signal.ITIMER_REAL, 0.005)
            found.extend(iterator)
            time.sleep(PATIENCE)
        self.assertEqual(len(found) + sum(1 for _ in iterator), 365596)

    def test_dropping_or_closing_an_iterator_stops_its_search(self) -> None:
        before = thread_count()
        for close in False, True:
            iterator = nqueens.solutions(24, threads=2)
            self.assertEqual(next(iterator), nqueens.solve(24))
            self.assertGreater(thread_count(), before)
            if close:
                iterator.close()
                self.assertEqual(list(iterator), [])
            else:
                del iterator
            self.await_thread_count(before)

    def test_a_waiting_iterator_keeps_little(self) -> None:
        self.prints("True", """
import resource, time, nqueens
def peak(): return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
before = peak()
for n in [8, 12] * 100:
    next(nqueens.solutions(n))
iterator = nqueens.solutions(17)
time.sleep(0.5)
print(peak() - before < 20_000)  # in KiB
""")

    def test_threads_may_share_an_iterator_or_count_at_once(self) -> None:
        iterator = nqueens.solutions(13)
        with ThreadPoolExecutor(4) as pool:
            parts = list(pool.map(lambda _: list(iterator), range(4)))
            self.assertEqual(list(pool.map(nqueens.count, [13] * 8)), [73712] * 8)
        self.assertEqual(sorted(sum(parts, [])), list(nqueens.solutions(13, threads=1)))

    def test_the_interpreter_exits_with_calls_under_way(self) -> None:
        self.prints("True", f"""
import collections, functools, os, threading, time, nqueens
waiting = nqueens.solutions(24)
searching = nqueens.solutions({BARREN})
threading.Thread(target=collections.deque, args=[nqueens.solutions(24), 0], daemon=True).start()
counter = threading.Thread(target=functools.partial(nqueens.count, 24, engine="backtrack"))
counter.daemon = True
counter.start()

class Witness:
    '''Runs while Python exits. The counter's stack must outlive the library's workers.'''
    def __del__(self, sleep=time.sleep, access=os.access, write=os.write, id=counter.native_id):
        sleep(0.3)
        write(1, b"%r" % access("/proc/self/task/%d" % id, 0))

witness = Witness()
time.sleep(0.2)
""")
        self.prints("bye", "import nqueens; left = nqueens.solutions(24); print('bye')")

    def test_a_forked_child_does_not_wait_for_its_parents_search(self) -> None:
        self.prints("refused 14200\n73712", """
import os, nqueens
iterator = nqueens.solutions(13)
if os.fork() == 0:
    try:
        list(iterator)
    except RuntimeError:
        print("refused", len(list(nqueens.solutions(12))))
else:
    os.wait()
    print(len(list(iterator)))
""")
