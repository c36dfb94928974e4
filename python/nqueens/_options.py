"""Turns Python's values into C's without loss. The library judges what they say."""

from __future__ import annotations

import itertools
import operator
import os
import reprlib
from collections.abc import Callable, Iterable
from typing import Any, Literal, TypedDict, Union

from . import _native
from ._results import Progress

Board = Union[str, bytes, Iterable[Any]]
FilePath = Union[str, bytes, "os.PathLike[str]", "os.PathLike[bytes]"]
Squares = Iterable[Iterable[int]]


class BoardOptions(TypedDict, total=False):
    board: Board | None
    queens: Squares | None
    blocked: Squares | None


class ThreadOptions(TypedDict, total=False):
    threads: int | None
    pin: str | None
    kernel: str | None


class ListOptions(BoardOptions, ThreadOptions, total=False):
    unique: bool


class SolveOptions(BoardOptions, ThreadOptions, total=False):
    progress: Callable[[Progress], object] | None


class MergeOptions(ThreadOptions, total=False):
    unique: bool
    progress: Callable[[Progress], object] | None


class CountOptions(BoardOptions, MergeOptions, total=False):
    symmetry: Literal["half-turn", "quarter-turn"] | None
    verify: bool
    engine: str | None
    memory: int | None
    checkpoint: FilePath | None
    shard: tuple[int, int] | None
    like: FilePath | None


class WrongTypeError(ValueError, TypeError):
    """Every bad argument is a ValueError, and Python's custom makes this one a TypeError too."""


def wrong_type(name: str, wanted: str, value: object) -> WrongTypeError:
    return WrongTypeError(f"`{name}` must be {wanted}, not {type(value).__name__}")


def whole(name: str, value: Any, bits: int = 31) -> int:
    if isinstance(value, bool):
        raise wrong_type(name, "a whole number", value)
    try:
        number = operator.index(value)
    except TypeError:
        raise wrong_type(name, "a whole number", value) from None
    if number >> bits:
        raise ValueError(f"`{name}` " + ("cannot be negative" if number < 0 else "is too large"))
    return number


def pair(name: str, value: Any) -> tuple[int, int]:
    try:
        first, second = () if isinstance(value, str) else value
    except (TypeError, ValueError):
        raise WrongTypeError(f"`{name}` needs two numbers, not {reprlib.repr(value)}") from None
    return whole(name, first), whole(name, second)


def path(name: str, value: Any) -> bytes:
    try:
        return os.fsencode(value)
    except TypeError:
        raise wrong_type(name, "the name of a file", value) from None


def words_for(enum: str) -> dict[str, int]:
    words = (_native.names(value)[enum] for value in itertools.count())
    return {str(word): value for value, word in enumerate(itertools.takewhile(bool, words))}


KINDS = words_for("kind")
WORDS = {enum: words_for(enum) for enum in ("pin", "engine", "kernel")} | {
    "symmetry": {word: KINDS[word] for word in ("half-turn", "quarter-turn")},
    "kind": {word: KINDS[word] for word in ("total", "by-first-row", "by-square")},
}


def choice(name: str, value: object) -> int:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    if value not in WORDS[name]:
        raise ValueError(f"`{name}` must be one of {', '.join(WORDS[name])}, not {value!r}")
    return WORDS[name][value]


def flag(name: str, value: object) -> bool:
    if value not in (True, False):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def reporter(name: str, callback: Any) -> Callable[[float, float, float], object]:
    if not callable(callback):
        raise wrong_type(name, "a function", callback)
    return lambda done, seconds, left: callback(Progress(done, seconds, None if left < 0 else left))


CONVERTERS: dict[str, Callable[[str, Any], object]] = {
    "threads": whole,
    "memory": lambda name, value: whole(name, value, bits=64),
    "unique": flag,
    "verify": flag,
    "checkpoint": path,
    "like": path,
    "shard": pair,
    "progress": reporter,
    **dict.fromkeys(WORDS, choice),
}


def fields_from(options: Any, allowed: type) -> dict[str, Any]:
    """The options as `_native` takes them, but for those of the board."""
    fields: dict[str, Any] = {}
    for name, value in options.items():
        if name not in allowed.__annotations__:
            raise WrongTypeError(f"this call has no option `{name}`")
        if value is not None and name in CONVERTERS:
            fields[name] = CONVERTERS[name](name, value)
    if "shard" in fields:
        fields["shard"], fields["shards"] = fields["shard"]
    return fields
