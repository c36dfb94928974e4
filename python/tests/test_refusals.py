"""Bad arguments raise ValueError, with a message that names the cause."""

import unittest
from typing import Any

import nqueens

SIZED_CALLS: list[Any] = [
    nqueens.count, nqueens.count_by_first_row, nqueens.count_by_square, nqueens.estimate,
    nqueens.solutions, nqueens.solve,
]


class Refusals(unittest.TestCase):
    def refused(self, cause: str, call: Any, *arguments: object, **options: object) -> None:
        with self.subTest(cause, call=call.__name__), self.assertRaisesRegex(ValueError, cause):
            call(*arguments, **options)

    def test_sizes(self) -> None:
        for call in SIZED_CALLS:
            for n in 2**31, 2**32 + 8, 2**64 + 8, 10**5000:
                self.refused("`n` is too large", call, n)
            for n in -1, 8 - 2**32, -(10**5000):
                self.refused("`n` cannot be negative", call, n)
            for other in True, 8.0, "8", [8]:
                self.refused("`n` must be a whole number", call, other)
                self.assertRaises(TypeError, call, other)
            self.refused("N must be from 0 to", call, 2**31 - 1)
            self.refused("give `n`", call)
        self.refused("up to N=32", nqueens.solutions, 33, queens=[(0, 0)])
        self.refused("from 0 to 10000", nqueens.solve, 10_001, queens=[(0, 0)])

    def test_options(self) -> None:
        cases: list[tuple[str, dict[str, object]]] = [
            ("`threads` is too large", {"threads": 2**32 + 1}),
            ("`threads` must be from 1", {"threads": 5000}),
            ("`threads` must be a whole", {"threads": True}),
            ("`memory` is too large", {"memory": 2**64}),
            ("`memory` cannot be negative", {"memory": -1}),
            ("`memory` is too small", {"memory": 1, "engine": "checkerboard"}),
            ("`engine` must be one of auto, backtrack", {"engine": "fast"}),
            ("`kernel` must be a string", {"kernel": 1}),
            ("`symmetry` must be one of half-turn", {"symmetry": "by-square"}),
            ("`unique` must be True or False", {"unique": "no"}),
            ("`progress` must be a function", {"progress": True}),
            ("`checkpoint` must be the name", {"checkpoint": 3}),
            ("null byte", {"checkpoint": "a\0b"}),
            ("`shard` needs two numbers", {"shard": "1/2"}),
            ("no shard 3/2", {"shard": (3, 2)}),
            ("`shards` cannot go with `verify`", {"shard": (1, 2), "verify": True}),
            ("no option `thread`", {"thread": None}),
        ]
        for cause, options in cases:
            self.refused(cause, nqueens.count, 18, **options)
        self.refused("no option `verify`", nqueens.solutions, 8, verify=True)
        self.refused("only with a total", nqueens.count_by_square, 8, symmetry="half-turn")
        self.refused("`kind` must be one of", nqueens.estimate, 8, kind="all")
        self.refused("a list of files", nqueens.merge, "1.json")
        self.refused("no files", nqueens.merge, [])

    def test_an_iterator_is_refused_before_its_first_step(self) -> None:
        for n in 8, 20:
            self.refused("cannot go with", nqueens.solutions, n, unique=True, queens=[(0, 0)])

    def test_boards(self) -> None:
        endless: list[object] = []
        endless.append(endless)
        cases: list[tuple[str, object]] = [
            ("empty", ""), ("empty", []), ("binary", "Q\0"), ("surrogate", "\ud800"),
            ("line 2", [[0, 0], [0]]), ("unknown mark", [[0, 0, 0], [0, 7, 0], [0, 0, 0]]),
            ("not int", 8), ("not NoneType", [1, None, 3, 0, 2]), ("not dict", {0: 1}),
            ("not set", {1, 3, 0, 2}), ("too deep", endless), ("too long", range(10**30)),
            ("outside", [1, 3, 0, 2**32 + 2]), ("not a column", [1, 3, 0, -2]),
            ("binary", "." * 2_000_000 + "\0"),
        ]
        for cause, board in cases:
            self.refused(cause, nqueens.count, board=board)
            self.refused(cause, nqueens.check, board)
        self.refused("N is 5", nqueens.solve, 5, board=[1, 3, 0, 2])
        self.refused("not NoneType", nqueens.check, None)

    def test_squares(self) -> None:
        for cause, squares in [
            ("outside", [(8, 0)]), ("negative", [(-1, 0)]), ("too large", [(2**32, 0)]),
            ("two numbers", (1, 2)), ("whole number", [(1.0, 2)]), ("pairs", 1),
        ]:
            self.refused(cause, nqueens.count, 8, queens=squares)

    def test_a_file_that_cannot_be_written_is_an_os_error(self) -> None:
        with self.assertRaisesRegex(OSError, "cannot write"):
            nqueens.count(8, checkpoint=__file__ + "x/8.json")
