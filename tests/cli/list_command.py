"""`nqueens list` and `nqueens solve`: their formats, their refusals, and how they stop."""

import csv
import json
import random
import signal
import subprocess
import unittest
from xml.etree import ElementTree

from harness import PROGRAM, ROOT, CommandTest

EXCLUDED_DIAGONALS = ROOT.parent / "shared/data/excluded-diagonals.tsv"
BLOCKED_QUEENS = ROOT.parent / "shared/data/blocked-queens.tsv"
STALLS = ROOT / "tests/cli/stalls"
SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"


def is_solution(columns: list[int]) -> bool:
    n = len(columns)
    return (
        sorted(columns) == list(range(1, n + 1))
        and len({c + r for r, c in enumerate(columns)}) == n
        and len({c - r for r, c in enumerate(columns)}) == n
    )


def grid(columns: list[int], marks: str = ".Q") -> str:
    squares = range(1, len(columns) + 1)
    return "".join(" ".join(marks[c == queen] for c in squares) + "\n" for queen in columns)


def drawn(picture: str) -> list[list[int]]:
    boards = ElementTree.fromstring(picture).findall(SVG + "g")
    return [
        [int(use.attrib["x"]) // 100 + 1 for use in board if use.attrib[HREF] == "#queen"]
        for board in boards
    ]


class Formats(CommandTest):
    def test_the_two_boards_of_four(self) -> None:
        both = [[2, 4, 1, 3], [3, 1, 4, 2]]
        self.assertEqual(self.output("solve 4"), ". Q . .\n. . . Q\nQ . . .\n. . Q .\n")
        self.assertEqual(self.output("list 4"), "\n".join(map(grid, both)))
        matrices = "\n".join(grid(each, "01") for each in both)
        self.assertEqual(self.output("list 4 --format matrix"), matrices)
        self.assertEqual(self.output("list 4 --format columns"), "2 4 1 3\n3 1 4 2\n")
        self.assertEqual(self.output("list 4 --format json"), "[2,4,1,3]\n[3,1,4,2]\n")
        self.assertEqual(drawn(self.output("list 4 --format svg")), both)

    def test_the_smallest_boards(self) -> None:
        self.assertEqual(self.output("list 0 --format json"), "[]\n")
        self.assertEqual(self.output("solve 0 --format columns"), "\n")
        self.assertEqual(self.output("solve 1"), "Q\n")
        for arguments in "list 2", "solve 3", "list 3 --format svg", "solve 4 --queen 1,1":
            self.assertEqual(self.finish(self.start(arguments), 1), ("", "No solution found\n"))

    def test_a_list_longer_than_the_buffer(self) -> None:
        listed = [json.loads(line) for line in self.output("list 11 --format json").splitlines()]
        self.assertEqual(len(set(map(tuple, listed))), 2680)
        self.assertEqual(listed, sorted(filter(is_solution, listed)))
        self.assertEqual(self.output("list 11 -t 3"), "\n".join(map(grid, listed)))
        self.assertEqual(drawn(self.output("list 11 --format svg --limit 1000")), listed[:1000])

    def test_limit_and_unique(self) -> None:
        self.assertEqual(self.output("list 5 --format columns").count("\n"), 10)
        self.assertEqual(self.output("list 5 --format columns --limit 99").count("\n"), 10)
        self.assertEqual(self.output("list 20 --format columns --limit 7").count("\n"), 7)
        self.assertEqual(self.output("list 5 --unique --format columns"), "1 3 5 2 4\n2 5 3 1 4\n")

    def test_every_format_shows_the_same_solution(self) -> None:
        for n in 32, 33, 64, 65, 200:
            columns = json.loads(self.output(f"solve {n} --format json"))
            self.assertTrue(len(columns) == n and is_solution(columns))
            line = " ".join(map(str, columns)) + "\n"
            self.assertEqual(self.output(f"solve {n}"), grid(columns) if n <= 64 else line)
            self.assertEqual(self.output(f"solve {n} --format matrix"), grid(columns, "01"))
            self.assertEqual(drawn(self.output(f"solve {n} --format svg")), [columns])

    def test_a_solution_longer_than_the_buffer(self) -> None:
        columns = json.loads(self.output("solve 100004 --format json"))
        self.assertTrue(len(columns) == 100004 and is_solution(columns))


class Boards(CommandTest):
    def test_what_solve_prints_reads_back(self) -> None:
        for n, form in (1, "matrix"), (8, "board"), (10, "matrix"), (32, "board"):
            printed = self.output(f"solve {n} --format {form}")
            (self.folder / "board").write_text(printed)
            self.assertEqual(self.output(f"list --board board --format {form}"), printed)

    def test_naucks_puzzle_from_standard_input_and_an_option(self) -> None:
        words = [PROGRAM, "list", "--board", "-", "--queen", "4,4", "--format", "columns"]
        process = self.launch(words, stdin=subprocess.PIPE)
        output, _ = process.communicate(grid([0, 0, 0, 0, 2, 0, 0, 0]))
        self.assertEqual(output, "5 1 8 4 2 7 3 6\n5 7 1 4 2 8 6 3\n")

    def test_attacking_queens_are_named(self) -> None:
        (self.folder / "board").write_text(grid([2, 4, 1, 5, 3]))
        for command, status, result in ("solve", 1, ""), ("count", 0, "0\n"):
            output, errors = self.finish(self.start(f"{command} --board board"), status)
            self.assertEqual(output, result)
            self.assertIn("row 1, column 2 and row 4, column 5 attack", errors)

    def test_a_picture_shows_what_was_given(self) -> None:
        (self.folder / "board").write_text("#Q..\n....\n....\n...#\n")
        uses = list(ElementTree.fromstring(self.output("solve --board board --format svg")).iter())
        crosses = [(use.get("x"), use.get("y")) for use in uses if use.get(HREF) == "#blocked"]
        self.assertEqual(crosses, [("0", "0"), ("300", "300")])
        given = [use.get("x") for use in uses if use.get(HREF) == "#queen" and use.get("fill")]
        self.assertEqual(given, ["100"])

    @unittest.skipUnless(EXCLUDED_DIAGONALS.exists(), "the public boards are not here")
    def test_excluded_diagonals(self) -> None:
        lines = [line for line in EXCLUDED_DIAGONALS.read_text().splitlines() if line[0] != "#"]
        self.assertGreater(len(lines), 1)
        for puzzle in csv.DictReader(lines, delimiter="\t"):
            sums, differences = (json.loads(f"[{puzzle[key]}]") for key in ("sums", "differences"))
            squares = range(int(puzzle["n"]))
            rows = [[".#"[r + c in sums or r - c in differences] for c in squares] for r in squares]
            (self.folder / "board").write_text("\n".join(map("".join, rows)))
            solvable = puzzle["solvable"] == "yes"
            solving = self.start("solve --board board --format json")
            columns = json.loads(self.finish(solving, 0 if solvable else 1)[0] or "[]")
            self.assertTrue(is_solution(columns))
            self.assertNotIn("#", [rows[r][c - 1] for r, c in enumerate(columns)])
            if not solvable or len(squares) <= 14:  # the others have up to billions of solutions
                self.assertEqual(self.output("count --board board") != "0\n", solvable)


class TightBoards(CommandTest):
    def test_boards_that_stall_a_search_from_the_top(self) -> None:
        for name, first in {
            "late-attack": "",
            "few-columns": "",
            "few-diagonals": "",
            "sparse": "2 5 1 13 27 14 31 10 28 15 18 7 26 30 21 6 32 22 4 8 12 9 20 23 17 19 3 24 "
                      "29 11 25 16\n",
            "sparse-below": "4 1 5 10 6 14 25 18 24 19 30 23 29 11 22 2 7 31 15 32 26 16 27 3 20 "
                            "13 9 28 17 21 12 8\n",
        }.items():
            for command in "solve -t 1", "solve -t 3", "list --limit 1 --kernel portable":
                search = self.start(f"{command} --format columns --board {STALLS / name}.txt")
                self.assertEqual(self.finish(search, 0 if first else 1)[0], first, name)

    def test_a_hopeless_board_is_counted_without_a_search(self) -> None:
        for name in "few-columns", "few-diagonals":
            count = f"count --board {STALLS / name}.txt"
            self.assertEqual(self.output(count), "0\n")
            self.assertEqual(json.loads(self.output(f"{count} --by-square --json"))["total"], "0")
            for shard in 1, 2:
                self.output(f"{count} --shard {shard}/2 --checkpoint {name}.{shard}")
            self.assertEqual(self.output(f"merge {name}.1 {name}.2"), "0\n")

    def test_a_large_board_in_every_format(self) -> None:
        given = "solve 100 --queen 1,1 --queen 100,98 --block 2,3"
        columns = json.loads(self.output(f"{given} --format json"))
        self.assertTrue(len(columns) == 100 and is_solution(columns))
        self.assertTrue(columns[0] == 1 and columns[99] == 98 and columns[1] != 3)
        self.assertEqual(self.output(given), " ".join(map(str, columns)) + "\n")
        self.assertEqual(self.output(f"{given} --format board"), grid(columns))
        picture = self.output(f"{given} --format svg")
        self.assertEqual(drawn(picture), [columns])
        self.assertEqual((picture.count('"#blocked"'), picture.count("#c62f2b")), (1, 2))
        self.finish(self.start("solve 100 --queen 1,1 --queen 100,100"), 1)
        (self.folder / "board").write_text(grid(columns))
        self.refused("list --board board", "up to N=32")

    def test_a_hard_board_shows_progress(self) -> None:
        generator = random.Random(1)
        rows = [["#"] * 160 for _ in range(160)]
        for row, column in zip(rows, json.loads(self.output("solve 160 --format json"))):
            for free in column - 1, *generator.sample(range(160), 7):
                row[free] = "."
        (self.folder / "board").write_text("\n".join(map("".join, rows)))
        solving = self.start("solve --board board --progress")
        self.assertRegex(self.next_error_line(solving), r"N=160: [\d.]+% done, unknown time left")
        solving.send_signal(signal.SIGINT)
        self.finish(solving, -signal.SIGINT)

    def test_a_lack_of_memory_is_never_taken_for_a_proof(self) -> None:
        for arguments in "solve 40 --queen 1,1", "solve 400 --queen 1,1":
            solution = self.output(arguments)
            for status, output, _ in self.short_of_memory(arguments):
                self.assertEqual(output, "" if status else solution)

    @unittest.skipUnless(BLOCKED_QUEENS.exists(), "the public boards are not here")
    def test_blocked_queens(self) -> None:
        lines = [line for line in BLOCKED_QUEENS.read_text().splitlines() if line[0] != "#"]
        self.assertGreater(len(lines), 1)
        for puzzle in list(csv.DictReader(lines, delimiter="\t"))[1::3]:
            rows = puzzle["rows"].split("/")
            (self.folder / "board").write_text("\n".join(rows))
            solvable = puzzle["solvable"] == "yes"
            solving = self.start("solve --board board --format json")
            columns = json.loads(self.finish(solving, 0 if solvable else 1)[0] or "[]")
            self.assertTrue(is_solution(columns) and len(columns) == solvable * len(rows))
            self.assertNotIn("#", [rows[r][c - 1] for r, c in enumerate(columns)])


class Trouble(CommandTest):
    def test_refusals(self) -> None:
        (self.folder / "empty").write_text("")
        (self.folder / "binary").write_bytes(bytes(range(256)))
        (self.folder / "board").write_text("Q.\n..\n")
        for arguments, cause in {
            "list": "give a board size",
            "list 33": "from 0 to 32",
            "list 4..6": "'4..6'",
            "list 4 5": "unexpected argument '5'",
            "list 8 --limit 0": "--limit",
            "list 8 --format png": "board, matrix, columns, json or svg",
            "list 8 --unique --queen 1,1": "--unique cannot go with a board",
            "list 11 --format svg": "at most 1000 boards",
            "solve 8 --limit 2": "'--limit'",
            "solve 100000001": "from 0 to 100000000",
            "solve 10001 --format board": "up to N=10000",
            "solve 257 --format svg": "up to N=256",
            "solve 10001 --queen 1,1": "N can be at most",
            "solve --queen 1,1": "needs a board size",
            "solve 8 --queen 9,1": "outside the 8 by 8 board",
            "solve 8 --queen 0,1": "the row of --queen",
            "solve 8 --queen 1,2,3": "the column of --queen",
            "solve 8 --queen 5b": "ROW,COLUMN",
            "solve 3 --board board": "board: line 1, column 1: the board is 2 by 2, but N is 3",
            "solve --board board --board board": "only once",
            "solve --board missing": "cannot read missing: No such file",
            "solve --board .": "Is a directory",
            "solve --board empty": "empty: it is empty",
            "solve --board binary": "line 1, column 1: binary data",
            "solve --board /dev/zero": "too large",
        }.items():
            self.refused(arguments, cause)

    def test_a_full_disk_is_an_error(self) -> None:
        for arguments in "list 4", "list 20", "solve 1000000", "list 8 --format svg":
            with open("/dev/full", "w") as full:
                process = self.launch([PROGRAM, *arguments.split()], stdout=full)
            errors = self.finish(process, 2)[1]
            self.assertRegex(errors, r"\Anqueens: cannot write .*No space left on device\n\Z")

    def test_a_reader_that_leaves_ends_it_quietly(self) -> None:
        # Python ignores SIGPIPE, and so does a child whose signals it does not restore.
        for restored, status in (True, -signal.SIGPIPE), (False, 128 + signal.SIGPIPE):
            process = self.launch([PROGRAM, "list", "24"], restore_signals=restored)
            assert process.stdout
            self.assertTrue(process.stdout.readline().startswith("Q . ."))
            process.stdout.close()
            self.assertEqual(self.finish(process, status)[1], "")


if __name__ == "__main__":
    unittest.main()
