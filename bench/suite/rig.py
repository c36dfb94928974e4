"""What every section uses: the programs, the stopwatch, the report, and the check of answers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

from boards import Board
from report import Case, Report
from stopwatch import Failure, Program, Stopwatch, Timing, run_afresh

GROWTH = 5  # each further row makes a long count at least about this much longer
MEBIBYTE = 1 << 20


@dataclass
class Rig:
    build: Path
    folder: Path  # for files that outlast one run
    stopwatch: Stopwatch
    report: Report
    kernels: list[str]
    peers: dict[str, list[str]]  # by name, a command with {n} in it
    quick: bool
    chosen_sizes: list[int] | None
    answers: dict[Case, str] = field(default_factory=dict)
    last_seconds: dict[object, float] = field(default_factory=dict)

    def sizes(self, full: Iterable[int], quick: Iterable[int]) -> list[int]:
        return self.chosen_sizes or list(quick if self.quick else full)

    def command(self, *words: object) -> Program:
        return Program("command", [str(self.build / "nqueens"), *map(str, words)])

    def library(self, *words: object) -> Program:
        path = self.build / "bench/library"
        return Program("library", [str(path), *map(str, words)], self_timed=True)

    def plain(self, job: str, n: int, board: Board | None = None, repeats: int = 1) -> Program:
        words = [str(self.build / "bench/baseline"), job, str(n), str(repeats)]
        return Program("plain search", words + (board.masks() if board else []))

    def time(self, case: Case, program: Program) -> Timing | None:
        """None if it is too slow. Fails if its answer is not that of every other program."""
        timing = self.stopwatch.time(program)
        if timing and not program.discard:
            wanted = self.answers.setdefault(case, timing.output)
            among_words = program.chatty and wanted.strip() in re.findall(r"\d+", timing.output)
            if timing.output != wanted and not among_words:
                raise Failure(f"{program.words} printed {timing.output!r}, and another {wanted!r}")
        return timing

    def time_rising(self, case: Case, program: Program, kernel: str = "") -> Timing | None:
        """The same, but it does not even start a total that the last size shows to be too slow."""
        series = (self.report.section, program.name, kernel, program.self_timed)
        limit = self.stopwatch.limit
        if case.name == "total" and self.last_seconds.get(series, 0) * GROWTH > limit:
            return None
        timing = self.time(case, program)
        self.last_seconds[series] = timing.seconds if timing else limit
        return timing

    def show(self, case: Case, kernel: str, timing: Timing | None, baseline: Timing | None) -> None:
        if timing:
            self.report.timing(case, kernel, timing, baseline)

    def show_memory(self, case: Case, program: Program) -> None:
        """The most that is resident in one run."""
        # A child of Python would begin with Python's peak, so GNU time stands between them.
        timed = replace(program, words=["time", "--format", "%M", *program.words], discard=True)
        peak = int(run_afresh(timed)[2].split()[-1]) * 1024
        self.report.fact(case, f"{peak / MEBIBYTE:.1f} MiB", bytes=peak)

    def compare(
        self, case: Case, words: list[object], plain: Program, printing: Iterable[str] = ()
    ) -> None:
        """Times `words` on one thread with each kernel: the command beside the baseline's whole
        process, and the library call beside the baseline's search alone."""
        for program in self.command(*words, *printing), self.library(*words):
            baseline = self.time_rising(case, replace(plain, self_timed=program.self_timed))
            for kernel in self.kernels:
                chosen = [*program.words, "--threads", "1", "--kernel", kernel]
                timing = self.time_rising(case, replace(program, words=chosen), kernel)
                self.show(case, kernel, timing, baseline)
