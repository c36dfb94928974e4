"""Counts, lists, solves and checks N-Queens boards, exactly.

Rows and columns count from 0. A solution is a tuple: the column of each row's queen.

Give a call the size `n`, a `board`, or both. A board is text, nested lists or a NumPy array.
`queens` and `blocked` add (row, column) pairs to it. Bad arguments raise ValueError. Other
threads run during a call, and Ctrl-C stops it.
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from . import _boards, _native, _options
from ._native import CheckFailedError, Solutions
from ._options import (
    KINDS, Board, CountOptions, FilePath, ListOptions, MergeOptions, SolveOptions, Squares,
)
from ._results import Fault, Forecast, Progress, Verdict

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Board", "CheckFailedError", "Fault", "Forecast", "Progress", "Solutions", "Verdict", "check",
    "count", "count_by_first_row", "count_by_square", "estimate", "merge", "solutions", "solve",
]
__version__ = _native.VERSION

_SQUARES_AT_FAULT = {"attack": 2, "empty_row": 1, "blocked": 1, "queen_absent": 1}


def _ask(call: Any, n: int | None, options: Any, allowed: type, kind: int = KINDS["total"]) -> Any:
    if not options and type(n) is int and 0 <= n <= _native.MAX_SOLVE_N:
        return call(n, kind, None)  # the checks below take as long as a count of N=8
    fields = _options.fields_from(options, allowed)
    if "symmetry" in fields:
        if kind != KINDS["total"]:
            raise ValueError("`symmetry` goes only with a total")
        kind = fields.pop("symmetry")
    grid, size = _boards.grid_from(n, options)
    return call(size, kind, grid, **fields)


def count(n: int | None = None, **options: Unpack[CountOptions]) -> int:
    """The number of solutions, for n up to 32.

    board, queens, blocked: count only the completions of this board.
    unique: count rotations and reflections of a solution as one.
    symmetry: count only what a "half-turn" or a "quarter-turn" leaves unchanged.
    verify: count again in another way, and compare.
    checkpoint: a file to save progress in, and to resume from.
    shard, like: count only part i of k, given as (i, k), and cut as in the file `like`.
    progress: a function that gets a Progress about 20 times a second, and may raise to stop.
    threads, pin, engine, kernel, memory: as for the command; memory is in bytes.
    """
    total: int = _ask(_native.count, n, options, CountOptions)
    return total


def count_by_first_row(n: int | None = None, **options: Unpack[CountOptions]) -> tuple[int, ...]:
    """For each column, the solutions whose first row has its queen there. See `count`."""
    row: tuple[int, ...] = _ask(_native.count, n, options, CountOptions, KINDS["by-first-row"])
    return row


def count_by_square(
    n: int | None = None, **options: Unpack[CountOptions]
) -> tuple[tuple[int, ...], ...]:
    """By row and column, the solutions with a queen on that square. See `count`."""
    return tuple(_ask(_native.count, n, options, CountOptions, KINDS["by-square"]))


def estimate(
    n: int | None = None,
    *,
    kind: Literal["total", "by-first-row", "by-square"] = "total",
    **options: Unpack[CountOptions],
) -> Forecast:
    """Predicts the time and memory of a count with these options. It takes at most a minute."""
    number = _options.choice("kind", kind)
    return Forecast(*_ask(_native.estimate, n, options, CountOptions, number))


def merge(paths: Iterable[FilePath], **options: Unpack[MergeOptions]) -> Any:
    """Adds up the files of finished shards, and returns what the whole count would have."""
    if isinstance(paths, (str, bytes, os.PathLike)) or not isinstance(paths, Iterable):
        raise _options.wrong_type("paths", "a list of files", paths)
    names = tuple(_options.path("paths", path) for path in paths)
    return _native.merge(paths=names, **_options.fields_from(options, MergeOptions))


def solutions(n: int | None = None, **options: Unpack[ListOptions]) -> Solutions:
    """Iterates over the solutions in lexicographic order and bounded memory, for n up to 32.

    With `unique`, it skips rotations and reflections of earlier solutions. The search stops when
    the iterator is dropped or closed. It also takes a board, `threads`, `pin` and `kernel`.
    """
    iterator: Solutions = _ask(_native.solutions, n, options, ListOptions)
    return iterator


def solve(n: int | None = None, **options: Unpack[SolveOptions]) -> tuple[int, ...] | None:
    """One solution, or None if it is proved that there is none.

    Up to n=32 it is the first of `solutions`. A board may have n up to 10,000, and an empty one
    100,000,000. It also takes `progress`, `threads`, `pin` and `kernel`.
    """
    solution: tuple[int, ...] | None = _ask(_native.solve, n, options, SolveOptions)
    return solution


def check(
    solution: Board,
    *,
    board: Board | None = None,
    queens: Squares | None = None,
    blocked: Squares | None = None,
) -> Verdict:
    """Judges one solution or many, as lists of columns, grids or text.

    The verdict is true if they are right, all differ, and complete the board if one is given.
    """
    given = _boards.plain("solution", solution)
    columns = _boards.columns_of(given)

    def judge(grid: object) -> tuple[Any, ...]:
        if columns is not None:
            try:
                return _boards.interruptibly(len(columns), _native.check, columns, False, grid)
            except ValueError:
                pass  # they may count from 1, which is for the reader to say
        text = _boards.text_of("solution", given)
        return _boards.interruptibly(len(text), _native.check, text, True, grid)

    grid = None
    if board is not None or queens is not None or blocked is not None:
        size = judge(None)[0] if board is None else None
        grid, _ = _boards.grid_from(size, {"board": board, "queens": queens, "blocked": blocked})
    n, read, valid, distinct, kind, message, faulty, repeated, squares = judge(grid)
    if kind == "none":
        return Verdict(n, read, valid, distinct, None)
    squares = squares[:_SQUARES_AT_FAULT.get(kind, 0)]
    fault = Fault(kind, message, faulty, squares, repeated if kind == "repeat" else None)
    return Verdict(n, read, valid, distinct, fault)
