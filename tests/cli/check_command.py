"""`nqueens check`, and the ways to give a board to any command."""

import random
import subprocess
import unittest

from harness import PATIENCE, PROGRAM, ROOT, CommandTest

CASES = ROOT / "tests/reader/cases"
FORMATS = "board", "matrix", "columns", "json"


class Check(CommandTest):
    def piped(self, text: str, arguments: str = "check -", status: int = 0) -> str:
        """Standard output, or standard error if the status is 2."""
        process = self.launch([PROGRAM, *arguments.split()], stdin=subprocess.PIPE)
        output, errors = process.communicate(text, timeout=PATIENCE)
        self.assertEqual(process.returncode, status, f"{text[:200]}\n{output}{errors}")
        return errors if status == 2 else output

    def test_pasted_boards(self) -> None:
        wrong = {
            "one-short.txt": "row 5 has no queen\n",
            "diagonal.txt": "the queens at row 1, column 2 and row 4, column 5 attack each other\n",
        }
        for case in CASES.iterdir():
            verdict = wrong.get(case.name, "a valid solution of N=6\n")
            self.assertEqual(self.piped(case.read_text(), status=int(case.name in wrong)), verdict)
            if case.name == "stars.txt":
                for command in "count", "list", "solve":
                    refusal = self.piped(case.read_text(), f"{command} --board -", 2)
                    self.assertIn("write Q", refusal)
            elif case.name not in wrong:
                solution = self.piped(case.read_text(), "solve --board - --format columns")
                self.assertEqual(solution, "3 6 2 5 1 4\n", case.name)

    def test_whatever_solve_prints_reads_back(self) -> None:
        for n in 1, 4, 10, 11, 33, 101:
            for form in FORMATS:
                text = self.output(f"solve {n} --format {form}")
                self.assertEqual(self.piped(text), f"a valid solution of N={n}\n")
                self.assertEqual(self.piped(text, f"solve --board - --format {form}"), text)
        long = self.output("solve 100000")
        self.assertEqual(self.piped(long), "a valid solution of N=100000\n")
        self.assertIn("1 to 10000", self.piped(long, "solve --board -", 2))

    def test_many_solutions(self) -> None:
        for form in FORMATS:
            text = self.output(f"list 8 --format {form}")
            self.assertEqual(self.piped(text), "92 solutions of N=8: 92 valid, 92 distinct\n")
            self.assertRegex(self.piped(text + text, status=1),
                             "^184 .* 184 valid, 92 distinct\nsolution 93, .* repeats solution 1\n")
            self.assertIn("line", self.piped(text[:-5], status=2))
        lines = self.output("list 9 --format json").splitlines()
        random.Random(1).shuffle(lines)
        self.assertIn("352 valid, 352 distinct", self.piped(f"[{','.join(lines)}]"))
        self.assertIn("2 distinct", self.piped(
            '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]'))
        self.assertEqual(
            self.piped("Solution 1:\n.*..\n...*\n*...\n..*.\nSolution 2:\nQ.Q.\n....\n....\n....\n",
                       status=1),
            "2 solutions of N=4: 1 valid, 1 distinct\nsolution 2, on line 7: "
            "the queens at row 1, column 1 and row 1, column 3 attack each other\n")

    def test_a_list_that_ends_in_1_is_not_one_square(self) -> None:
        self.assertIn("attack", self.piped("2\n3\n4\n1\n", status=1))
        self.assertEqual(self.piped("4\n2\n5\n3\n1\n", "count 5 --board -"), "1\n")

    def test_solutions_must_complete_the_board(self) -> None:
        (self.folder / "puzzle").write_text("#Q..\n....\n....\n....\n")
        self.piped("2 4 1 3", "check - --board puzzle")
        for solution, options, fault in [
            ("3 1 4 2", "--board puzzle", "the board's queen at row 1, column 2 is missing"),
            ("2 4 1 3", "--block d3", "the queen at row 2, column 4 stands on a blocked square"),
            ("1", "--board puzzle", "the solution is 1 by 1, but the board is 4 by 4"),
        ]:
            self.assertEqual(self.piped(solution, f"check - {options}", 1), fault + "\n")

    def test_squares_by_number_or_as_in_chess(self) -> None:
        self.assertEqual(self.output("list 8 --queen b4 --queen D5"),
                         self.output("list 8 --queen 5,2 --queen 4,4"))
        self.assertEqual(self.output("list 4 --block 1,2 --format columns"), "3 1 4 2\n")
        thousands = " ".join(300 * [f"--block {row},1" for row in range(2, 9)])
        self.assertEqual(self.output(f"count 8 {thousands}"), "4\n")

    def test_refusals(self) -> None:
        (self.folder / "wide").write_text(("." * 33 + "\n") * 33)
        (self.folder / "too-wide").write_text("." * 10001)
        with open(self.folder / "huge", "wb") as huge:
            huge.truncate(1 << 31)
        for arguments, cause in {
            "check": "give a file",
            "check a b": "unexpected argument 'b'",
            "check missing": "cannot read missing",
            "check - --board -": "both come from standard input",
            "check huge": "too large",
            "check too-wide": "more than 10000 squares",
            "count --board wide": "go up to N=32",
            "count --board huge": "go up to N=32",
            "count 27 --queen a1": "goes up to N=26",
            "count 8 --block i1": "--block i1 is outside the 8 by 8 board",
            "count 8 --queen a9": "--queen a9 is outside the 8 by 8 board",
            "count --block 1,1": "--block needs a board size",
        }.items():
            self.refused(arguments, cause)

    def test_running_out_of_memory(self) -> None:
        (self.folder / "lists").write_text("[3,1,4,2]\n[2,4,1,3]\n")
        for status, output, _ in self.short_of_memory("check lists --block 1,1"):
            self.assertEqual("2 distinct" in output, status == 0)


if __name__ == "__main__":
    unittest.main()
