"""Seeded random boards, for the command as a file and for the baseline as masks."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass

Square = tuple[int, int]


def attacks(queen: Square, square: Square) -> bool:
    down, across = abs(queen[0] - square[0]), abs(queen[1] - square[1])
    return queen != square and (down == 0 or across == 0 or down == across)


@dataclass(frozen=True)
class Board:
    n: int
    queens: tuple[Square, ...] = ()
    blocked: tuple[Square, ...] = ()

    def is_open(self, square: Square) -> bool:
        return square not in self.blocked and not any(attacks(q, square) for q in self.queens)

    def masks(self) -> list[str]:
        lines = range(self.n)
        return [f"{sum(self.is_open((r, c)) << c for c in lines):x}" for r in lines]

    def text(self) -> str:
        marks = dict.fromkeys(self.queens, "Q") | dict.fromkeys(self.blocked, "#")
        lines = range(self.n)
        return "".join("".join(marks.get((r, c), ".") for c in lines) + "\n" for r in lines)


def with_queens(n: int, rows: list[int], generator: random.Random) -> Board:
    board = Board(n)
    for row in rows:
        queen = generator.choice([(row, c) for c in range(n) if board.is_open((row, c))])
        board = Board(n, (*board.queens, queen))
    return board


def random_boards(n: int) -> dict[str, Board]:
    """By name. Larger boards get more queens and blocks, so that all take about as long."""
    generator = random.Random(n)
    queens = max(1, n - 16)
    squares = [(r, c) for r in range(n) for c in range(n)]
    blocked = generator.sample(squares, n * max(1, n - 11))
    return {
        "queens in first rows": with_queens(n, list(range(queens)), generator),
        "queens in last rows": with_queens(n, list(range(n - queens, n)), generator),
        "queens anywhere": with_queens(n, generator.sample(range(n), queens), generator),
        "blocked squares": Board(n, blocked=tuple(blocked)),
    }


def drawn(n: int, free_columns: Callable[[int], Iterable[int]]) -> str:
    """A board of any size, with all but those squares of each row blocked."""
    lines = []
    for row in range(n):
        line = bytearray(b"#" * n + b"\n")
        for column in free_columns(row):
            line[column] = ord(".")
        lines.append(line.decode())
    return "".join(lines)


def scattered(n: int, free_per_row: float, seed: int) -> str:
    """With about 7.2 free squares to a row, it is hardest to say whether there is a solution."""
    free: list[list[int]] = [[] for _ in range(n)]
    for square in random.Random(seed).sample(range(n * n), round(free_per_row * n)):
        free[square // n].append(square % n)
    return drawn(n, free.__getitem__)


def partly_solved(solution: list[int], rows: Iterable[int]) -> str:
    """The queens of those rows of a solution, whose columns count from 1."""
    n, given = len(solution), set(rows)
    return "".join(
        ("." * (column - 1) + "Q" if row in given else "").ljust(n, ".") + "\n"
        for row, column in enumerate(solution)
    )
