"""Hands boards to the library. Lists are written out as text, and its reader interprets them."""

from __future__ import annotations

import itertools
import threading
from array import array
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from typing import Any, TypeVar

from . import _native
from ._options import BoardOptions, pair, whole, wrong_type

Result = TypeVar("Result")

MOST_DEPTH = 3  # several grids, each of rows, each of squares
DIGITS = b"01".ljust(256, b"?")
LONG = 1 << 20  # so many items take long enough to delay Ctrl-C


def interruptibly(size: int, call: Callable[..., Result], *arguments: object) -> Result:
    """The library cannot be stopped while it reads, so a long text is read on another thread,
    which Ctrl-C leaves to finish alone."""
    if size < LONG:
        return call(*arguments)
    results: list[Result] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(call(*arguments))
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    thread.join()
    if errors:
        raise errors.pop()
    return results[0]


def plain(name: str, value: Any) -> Any:
    """Text, a number or a list, whichever the value stands for."""
    if hasattr(value, "__array__"):
        value = value.__array__()  # a data frame would iterate over its labels
        if value.ndim == 0:
            value = value.item()
    if isinstance(value, (str, bytes, int, float)):
        return value
    if not isinstance(value, Iterable) or isinstance(value, (Mapping, Set)):
        raise wrong_type(name, "text, or lists of numbers or strings", value)
    if isinstance(value, range) and value[_native.MAX_SOLVE_N:]:
        raise ValueError(f"`{name}` is too long")
    if getattr(value, "ndim", None) == 1:
        return getattr(value, "tolist")()
    return value if isinstance(value, (list, tuple)) else list(value)


def written(name: str, value: Any, depth: int = 0) -> str:
    """As Python prints lists, with a line for each row, so that a complaint can name it."""
    value = plain(name, value)
    if isinstance(value, bytes):
        value = value.decode()
    if not isinstance(value, (list, tuple)):
        return repr(value)
    if depth == MOST_DEPTH:
        raise ValueError(f"`{name}` has lists that are nested too deep")
    if set(map(type, value)) <= {int, bool, float, str}:
        return repr(list(value))
    items = [written(name, item, depth + 1) for item in value]
    return "[" + (",\n" if items[0].startswith("[") else ", ").join(items) + "]"


def written_as_digits(name: str, rows: Sequence[Any]) -> bytes | None:
    """A square of 0 and 1, with nothing between the digits, which is much faster to write and to
    read. None for anything else."""
    lines = []
    for row in rows:
        row = plain(name, row) if hasattr(row, "__array__") else row  # an iterator stays unread
        if not isinstance(row, (list, tuple)) or len(row) != len(rows):
            return None
        try:
            lines.append(bytearray(row).translate(DIGITS))
        except (TypeError, ValueError):
            return None
        if b"?" in lines[-1]:
            return None
    return b"\n".join(lines)


def text_of(name: str, value: Any) -> bytes:
    value = plain(name, value)
    if isinstance(value, (int, float)):
        raise wrong_type(name, "text or a list", value)
    if isinstance(value, (list, tuple)):
        if all(isinstance(item, str) for item in value):
            value = "\n".join(value)
        else:
            value = written_as_digits(name, value) or written(name, value)
    return value if isinstance(value, bytes) else str.encode(value)


def columns_of(value: Any) -> array[int] | None:
    """None unless it is a flat list of whole numbers. The empty tuple is the solution for N=0, but
    an empty list more likely comes from a solver that found nothing."""
    if not isinstance(value, (list, tuple)) or value == []:
        return None
    columns, items = array("i"), iter(value)
    try:
        while len(columns) < len(value):
            columns.fromlist(list(itertools.islice(items, LONG)))
    except (TypeError, OverflowError):
        return None
    return columns


def grid_from(n: object, options: BoardOptions) -> tuple[object, int]:
    """The library's grid, or None for an empty board, and its size."""
    board = options.get("board")
    marks = {"queens": options.get("queens"), "blocked": options.get("blocked")}
    if board is None and n is None:
        raise ValueError("give `n`, or a `board`")
    size = -1 if n is None else whole("n", n)
    if board is None and marks["queens"] is None and marks["blocked"] is None:
        return None, size
    text = None if board is None else text_of("board", board)
    try:
        grid, size = interruptibly(len(text or b""), _native.make_grid, text, size)
    except ValueError as error:
        raise ValueError(f"`board`: {error}" if text is not None else error) from None
    for name, squares in marks.items():
        if squares is not None and not isinstance(squares, Iterable):
            raise wrong_type(name, "a list of (row, column) pairs", squares)
        for square in () if squares is None else squares:
            _native.mark(grid, *pair(name, square), name == "blocked")
    return grid, size
