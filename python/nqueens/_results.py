"""What the calls return, where that is more than numbers."""

from __future__ import annotations

from typing import NamedTuple


class Progress(NamedTuple):
    """What the `progress` callback is told."""

    done: float  # from 0 to 1
    seconds: float  # since the call began
    seconds_left: float | None  # None until it is known


class Forecast(NamedTuple):
    """What a count would take on this machine."""

    seconds: float
    core_seconds: float  # the CPU time of all threads together
    margin: float  # of both times: 0.1 is 10% either way, at 95% confidence
    at_least: bool  # the sample was cut short, so the times are only lower bounds
    memory: int  # in bytes
    least_memory: int  # the smallest `memory` option that the count accepts
    engine: str
    kernel: str
    threads: int


class Fault(NamedTuple):
    """What is wrong with a solution."""

    kind: str  # attack, empty_row, blocked, queen_absent, other_size or repeat
    message: str  # for people, so it counts from 1
    solution: int  # which one, from 0
    squares: tuple[tuple[int, int], ...]  # (row, column), from 0; for an empty row, its first
    repeats: int | None  # the earlier solution that it repeats, from 0


class Verdict(NamedTuple):
    """What `check` found. It is true if there is no fault."""

    n: int
    solutions: int  # how many were read
    valid: int  # how many of them are right, repeats included
    distinct: int  # how many of the valid ones differ
    fault: Fault | None  # the first

    def __bool__(self) -> bool:
        return self.fault is None
