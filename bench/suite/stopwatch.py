"""Runs a program often enough to say how long it takes."""

import shlex
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass

MOST_RUNS = 200
TIMED_OUT = 124  # the status of `timeout`


@dataclass(frozen=True)
class Program:
    name: str
    words: list[str]
    self_timed: bool = False  # it ends its standard error with the seconds that count
    discard: bool = False  # its output is too long to keep
    chatty: bool = False  # its answer is one number among other words
    may_find_none: bool = False  # status 1 is an answer too
    may_stop: bool = False  # `timeout` may end it


@dataclass(frozen=True)
class Timing:
    program: Program
    seconds: float  # the median
    spread: float  # half the range between the quartiles, as a share of the median
    runs: int
    output: str


class Failure(Exception):
    pass


def run(program: Program, folder: str, limit: float | None = None) -> tuple[float, str, str]:
    """Returns the seconds, standard output and standard error."""
    words = ["timeout", "--foreground", str(limit), *program.words] if limit else program.words
    began = time.perf_counter()
    done = subprocess.run(
        words,
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL if program.discard else subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )
    seconds = time.perf_counter() - began
    if done.returncode == TIMED_OUT and limit:
        raise TimeoutError
    allowed = [0] + [1] * program.may_find_none + [TIMED_OUT] * program.may_stop
    if done.returncode not in allowed:
        cause = done.stderr.strip()
        raise Failure(f"status {done.returncode} from {shlex.join(program.words)}: {cause}")
    if program.self_timed:
        seconds = float(done.stderr.split()[-1])
    return seconds, done.stdout or "", done.stderr


def run_afresh(program: Program, limit: float | None = None) -> tuple[float, str, str]:
    """In an empty folder, so that it never resumes from the last run's files."""
    with tempfile.TemporaryDirectory() as folder:
        return run(program, folder, limit)


@dataclass(frozen=True)
class Stopwatch:
    limit: float  # a run that takes longer is given up
    enough: float  # repeat for this long
    least_runs: int  # and this often, while that stays within the limit

    def time(self, program: Program) -> Timing | None:
        """None if the program is too slow."""
        began = time.perf_counter()
        try:
            first, output, _ = run_afresh(program, self.limit)
        except TimeoutError:
            return None
        # The first run warms the caches, and pays for `timeout`. Only a long one is kept.
        times = [first] if first > self.enough else []
        while not times or self.wants_more(len(times), time.perf_counter() - began, first):
            times.append(run_afresh(program)[0])

        median = statistics.median(times)
        low, _, high = statistics.quantiles(times * 2, method="inclusive")
        return Timing(program, median, (high - low) / 2 / median, len(times), output)

    def wants_more(self, runs: int, spent: float, each: float) -> bool:
        if runs < self.least_runs:
            return spent + each < self.limit
        return runs < MOST_RUNS and spent < self.enough
