"""Prints results as they come, and appends them to a file as JSON lines."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path

from stopwatch import Timing

ROW = "{:<26} {:>9} {:<9} {:<13} {:>9} {:>6}  {:<22} {:>9} {:>9}"


@dataclass(frozen=True)
class Case:
    """What was asked. Every program must give one case the same answer."""

    name: str
    n: int


def duration(seconds: float) -> str:
    for unit, size in ("s", 1), ("ms", 1e-3), ("us", 1e-6):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.{3 if seconds < 999 else 4}g} {unit}"
    return f"{seconds * 1e9:.0f} ns"


class Report:
    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.section = ""
        self.has_heading = False

    def begin(self, section: str, title: str) -> None:
        self.section = section
        self.has_heading = False
        print(f"\n== {section}: {title}", flush=True)

    def record(self, **values: object) -> None:
        if self.path:
            with self.path.open("a") as file:
                print(json.dumps({"section": self.section} | values), file=file)

    def timing(self, case: Case, kernel: str, timing: Timing, baseline: Timing | None) -> None:
        if not self.has_heading:
            print(ROW.format("case", "N", "kernel", "program", "time", "spread",
                             "baseline", "its time", "speed-up"))
            self.has_heading = True
        spread = f"{timing.spread:.1%}" if timing.runs > 1 else "1 run"
        beside = ["", "", ""]
        if baseline:
            ratio = baseline.seconds / timing.seconds
            beside = [baseline.program.name, duration(baseline.seconds), f"{ratio:.2f}x"]
        row = ROW.format(case.name, case.n, kernel, timing.program.name,
                         duration(timing.seconds), spread, *beside)
        print(row.rstrip(), flush=True)
        self.record(
            case=case.name,
            n=case.n,
            kernel=kernel,
            program=timing.program.name,
            seconds=timing.seconds,
            spread=timing.spread,
            runs=timing.runs,
            command=shlex.join(timing.program.words[:20]),
            baseline=baseline and baseline.program.name,
            baseline_seconds=baseline and baseline.seconds,
        )

    def fact(self, case: Case, text: str, **values: object) -> None:
        """A result that is not one time."""
        print(f"{case.name:<26} {case.n:>9} {text}", flush=True)
        self.record(case=case.name, n=case.n, **values)
