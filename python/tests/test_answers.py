"""Each call gives the right answer, for each form of its arguments."""

import contextlib
import doctest
import importlib.metadata
import itertools
import json
import os
import tempfile
import unittest
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nqueens

numpy: Any = importlib.import_module("numpy")

MANUAL = Path(__file__).resolve().parents[2] / "docs/python.md"
GRID = [[0, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]
SOLUTION = (1, 3, 0, 2)


def reference(n: int) -> list[tuple[int, ...]]:
    return [
        columns for columns in itertools.permutations(range(n))
        if len({c + r for r, c in enumerate(columns)}) == n
        and len({c - r for r, c in enumerate(columns)}) == n
    ]


@contextlib.contextmanager
def empty_folder() -> Iterator[Path]:
    before = Path.cwd()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            yield Path(folder)
        finally:
            os.chdir(before)


class Counts(unittest.TestCase):
    def test_small_boards_match_the_reference(self) -> None:
        for n in range(9):
            every = reference(n)
            by_square = tuple(
                tuple(sum(each[row] == column for each in every) for column in range(n))
                for row in range(n)
            )
            self.assertIs(type(nqueens.count(n)), int)
            self.assertEqual(nqueens.count(n), len(every))
            self.assertEqual(list(nqueens.solutions(n)), every)
            self.assertEqual(nqueens.solve(n), every[0] if every else None)
            self.assertEqual(nqueens.count_by_square(n), by_square)
            self.assertEqual(nqueens.count_by_first_row(n), by_square[0] if n else ())

    def test_options_reach_the_library(self) -> None:
        self.assertEqual(nqueens.count(12, unique=True), 1787)
        self.assertEqual(len(list(nqueens.solutions(12, unique=True))), 1787)
        self.assertEqual(nqueens.count(12, symmetry="half-turn"), 80)
        self.assertEqual(nqueens.count(12, symmetry="quarter-turn"), 8)
        self.assertEqual(nqueens.count(13, verify=True, threads=2, pin="none"), 73712)
        self.assertEqual(nqueens.count(numpy.int8(8), threads=None, memory=2**40), 92)
        forecast = nqueens.estimate(12, engine="checkerboard", kernel="portable", threads=1)
        self.assertEqual(forecast[-3:], ("checkerboard", "portable", 1))
        self.assertGreater(forecast.seconds, 0)
        self.assertGreater(forecast.memory, forecast.least_memory)

    def test_shards_merge_to_each_kind_of_count(self) -> None:
        for count in nqueens.count, nqueens.count_by_first_row, nqueens.count_by_square:
            with empty_folder() as folder:
                for i in 1, 2, 3:
                    part = count(13, shard=(i, 3), checkpoint=folder / f"é{i}.json")
                    self.assertNotEqual(part, count(13))
                self.assertEqual(nqueens.merge(folder.iterdir()), count(13))
                with self.assertRaisesRegex(ValueError, "missing"):
                    nqueens.merge(["é1.json"])

    def test_a_shard_follows_the_one_that_it_is_like(self) -> None:
        with empty_folder():
            nqueens.count(12, shard=(1, 2), checkpoint="1", engine="checkerboard")
            nqueens.count(12, shard=(2, 2), checkpoint="2", like="1")
            self.assertEqual(nqueens.merge(["1", b"2"], unique=True), 1787)

    def test_a_stopped_count_resumes(self) -> None:
        seen = []

        def stop(progress: nqueens.Progress) -> None:
            seen.append(progress)
            raise TimeoutError

        with empty_folder() as folder:
            with self.assertRaises(TimeoutError):
                nqueens.count(17, engine="backtrack", threads=1, checkpoint="17", progress=stop)
            self.assertEqual(len(seen), 1)
            self.assertTrue(0 <= seen[0].done < 1 and seen[0].seconds > 0)
            self.assertFalse(json.loads((folder / "17").read_text())["finished"])
            self.assertEqual(nqueens.count(17, checkpoint="17"), 95815104)

    def test_work_that_cannot_be_saved_is_in_a_warning(self) -> None:
        def spoil(progress: nqueens.Progress) -> None:
            os.rename("saves", "elsewhere")
            raise TimeoutError

        with empty_folder(), warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            os.mkdir("saves")
            with self.assertRaises(TimeoutError):
                nqueens.count(22, engine="backtrack", checkpoint="saves/22", progress=spoil)
        self.assertEqual(json.loads(str(caught[-1].message))["n"], 22)
        self.assertEqual(caught[-1].filename, __file__)


class Boards(unittest.TestCase):
    def test_every_form_is_the_same_board(self) -> None:
        rows = ["..Q.", "....", "....", "...."]
        grid = numpy.array(GRID)[:, ::-1]
        forms = [
            "\n".join(rows), "\n".join(rows).encode(),
            "\ufeff" + "\r\n".join(rows).replace("Q", "♛"),
            rows, [row + "\n" for row in rows], numpy.array(rows), (list(row) for row in rows),
            [[mark.strip(".") for mark in row] for row in rows],
            grid, grid.tolist(), list(grid), [list(row) for row in grid], str(grid),
            [iter(row) for row in grid],
            grid.astype(bool), grid.astype(float), grid.astype("uint8"),
            [2, 0, 3, 1], (3, 1, 4, 2), numpy.array([2, 0, 3, 1]),
        ]
        for form in forms:
            with self.subTest(form):
                self.assertEqual(list(nqueens.solutions(board=form)), [(2, 0, 3, 1)])

    def test_an_array_is_never_shortened_as_numpy_prints_it(self) -> None:
        grid = numpy.zeros((700, 700), int)
        grid[350, 123] = 1
        self.assertEqual((nqueens.solve(board=grid) or ())[350], 123)

    def test_squares_add_to_a_board(self) -> None:
        self.assertEqual(nqueens.count(8, queens=[(4, 1), (3, 3)]), 2)
        self.assertEqual(nqueens.count(8, blocked=numpy.array([[0, 0]])), 88)
        self.assertEqual(nqueens.count(4, board=GRID, blocked={(1, 3)}), 0)
        self.assertIsNone(nqueens.solve(100, queens=[(0, 0), (99, 99)]))

    def test_the_largest_board_is_solved(self) -> None:
        queens = [(0, 5), (9999, 77)]
        solution = nqueens.solve(10_000, queens=queens) or ()
        self.assertEqual((len(solution), solution[0], solution[9999]), (10_000, 5, 77))
        self.assertTrue(nqueens.check(solution))


class Checks(unittest.TestCase):
    def test_right_solutions(self) -> None:
        for n in 0, 1, 4, 9, 1_100_000:
            self.assertEqual(nqueens.check(nqueens.solve(n) or ()), (n, 1, 1, 1, None))
        for form in [2, 4, 1, 3], "2 4 1 3", numpy.eye(4)[list(SOLUTION)], numpy.array(SOLUTION):
            self.assertTrue(nqueens.check(form, board=GRID))
        self.assertEqual(nqueens.check(nqueens.solutions(12)), (12, 14200, 14200, 14200, None))

    def test_each_fault(self) -> None:
        for verdict, *wanted in [
            (nqueens.check([0] * 9), "attack", 0, ((0, 0), (1, 0)), None),
            (nqueens.check(GRID), "empty_row", 0, ((1, 0),), None),
            (nqueens.check(SOLUTION, blocked=[(1, 3)]), "blocked", 0, ((1, 3),), None),
            (nqueens.check(SOLUTION, queens=[(2, 1)]), "queen_absent", 0, ((2, 1),), None),
            (nqueens.check([0], board=GRID), "other_size", 0, (), None),
            (nqueens.check([SOLUTION[::-1], SOLUTION, SOLUTION]), "repeat", 2, (), 1),
        ]:
            assert isinstance(verdict, nqueens.Verdict) and verdict.fault
            self.assertFalse(verdict)
            self.assertEqual([verdict.fault.kind, *verdict.fault[2:]], wanted)


class Package(unittest.TestCase):
    def test_the_version_is_that_of_the_wheel(self) -> None:
        self.assertEqual(nqueens.__version__, importlib.metadata.version("nqueens"))

    def test_the_manual_is_true(self) -> None:
        with empty_folder():
            failed, tried = doctest.testfile(str(MANUAL), module_relative=False)
        self.assertEqual((failed, tried > 0), (0, True))
