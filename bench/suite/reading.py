"""How long it takes to read boards and to check solutions."""

import random
from collections.abc import Iterator

from report import Case
from rig import Rig
from stopwatch import run_afresh

# By name: an empty square, a queen, what parts them, and the pattern of a row.
GRID_STYLES = {
    "plain": (".", "Q", " ", "{}\n"),
    "CSV": ("", "Q", ",", "{}\n"),
    "nested lists": ("0", "1", ", ", "[{}],\n"),
    "decimals": ("0.0", "1.0", ",", "{}\n"),
    "chess symbols": ("·", "♛", " ", "{}\n"),
}


def texts(rig: Rig) -> Iterator[tuple[Case, str]]:
    def printed(*words: object) -> str:
        return run_afresh(rig.command(*words))[1]

    for n in [10_000] if rig.quick else [1_000_000, 10_000_000]:
        yield Case("one list", n), printed("solve", n)
    n = 100 if rig.quick else 5000
    columns = [int(word) for word in printed("solve", n).split()]
    for name, (empty, queen, between, row) in GRID_STYLES.items():
        rows = (between.join([empty] * (c - 1) + [queen] + [empty] * (n - c)) for c in columns)
        yield Case(f"one grid, {name}", n), "".join(map(row.format, rows))
    n = 8 if rig.quick else 14
    yield Case("all, as grids", n), printed("list", n)
    lists = printed("list", n, "--format", "columns").splitlines(keepends=True)
    yield Case("all, as lists", n), "".join(lists)
    random.Random(n).shuffle(lists)
    yield Case("all, as shuffled lists", n), "".join(lists)


def check(rig: Rig) -> None:
    """`nqueens check` on long lists, large grids and many solutions"""
    path = rig.folder / "solutions.txt"
    for case, text in texts(rig):
        path.write_text(text, encoding="utf-8")
        rig.show(case, "", rig.time(case, rig.command("check", path)), None)
