"""`--by-first-row`, `--by-square` and `--symmetry`: their output, checks and files."""

import json
import os
import shutil
import signal
import unittest
from xml.etree import ElementTree

from count_command import solutions
from harness import RIGGED
from long_counts import SPECIMENS, FileTest

KINDS = "--by-first-row", "--by-square", "--symmetry half-turn", "--symmetry quarter-turn"
SVG = "{http://www.w3.org/2000/svg}"


def by_square(n: int, queen: tuple[int, int] | None = None) -> list[list[str]]:
    kept = [s for s in solutions(n) if not queen or s[queen[0] - 1] == queen[1]]
    return [[str(sum(s[r] == c + 1 for s in kept)) for c in range(n)] for r in range(n)]


class Output(FileTest):
    def test_by_square(self) -> None:
        for n, queen in (7, None), (6, None), (7, (2, 4)):
            arguments = f"{n} --by-square" + (f" --queen {queen[0]},{queen[1]}" if queen else "")
            expected = by_square(n, queen)
            self.assertEqual(self.output(arguments), "".join(" ".join(r) + "\n" for r in expected))
            result = json.loads(self.output(f"{arguments} --json --verify"))
            self.assertEqual((result["by_square"], result["checked"]), (expected, not queen))
            for run in result, result["verification"]:
                counted = sum(int(thread["count"]) for thread in run["thread_stats"])
                self.assertEqual(counted, sum(map(int, expected[0])))
        self.assertEqual(self.output("0..2 --by-square"), "1 1\n2 0 0\n2 0 0\n")

    def test_symmetry(self) -> None:
        self.assertEqual(self.output("11..12 --symmetry half-turn"), "11 48\n12 80\n")
        result = json.loads(self.output("12 --symmetry quarter-turn --json --verify"))
        keys = "symmetry", "total", "checked", "verified"
        self.assertEqual([result[key] for key in keys], ["quarter-turn", "8", True, True])

    def test_an_estimate_is_of_the_kind_that_is_asked(self) -> None:
        for kind, engine in ("", "checkerboard"), ("--symmetry half-turn", "backtrack"):
            forecast = json.loads(self.output(f"14 {kind} --estimate --json"))
            self.assertEqual(forecast["engine"], engine)

    def squares_of(self, name: str) -> list[tuple[str, str, str]]:
        """Each one's exact count, label and colour."""
        return [
            (title.split()[-1], group.findtext(f"{SVG}text", ""), group[1].attrib["fill"])
            for group in ElementTree.parse(self.folder / name).iter(f"{SVG}g")
            if (title := group.findtext(f"{SVG}title"))
        ]

    def test_the_heat_map(self) -> None:
        counts = self.output("8 --by-square --svg small").split()
        squares = self.squares_of("small")
        self.assertEqual([square[:2] for square in squares], list(zip(counts, counts)))
        colours = [colour for _, colour in sorted({(int(s[0]), s[2]) for s in squares})]
        self.assertEqual(len(colours), len(set(counts)))
        self.assertEqual(colours, sorted(set(colours), reverse=True))  # ever darker
        self.output("15 --by-square --svg large")
        self.assertEqual(self.squares_of("large")[0][:2], ("69516", "3.1%"))
        for n in 0, 1, 3:
            self.output(f"{n} --by-square --svg odd")
            self.assertEqual(len(self.squares_of("odd")), n * n)

    def test_a_heat_map_that_cannot_be_written_does_not_cost_the_counts(self) -> None:
        output, errors = self.finish(self.start("6 --by-square --svg /dev/full"), 2)
        self.assertEqual(output, self.output("6 --by-square"))
        self.assertIn("No space left", errors)


class Failures(FileTest):
    def test_bad_input(self) -> None:
        self.output("6 --checkpoint total")
        self.output("6 --by-square --checkpoint squares")
        for arguments, cause in {
            "8 --symmetry by-square": "half-turn or quarter-turn, not 'by-square'",
            "8 --by-square --by-first-row": "--by-square cannot go with --by-first-row",
            "8 --symmetry half-turn --by-square": "half-turn cannot go with --by-square",
            "8 --by-square --unique": "--unique cannot go with --by-square",
            "8 --symmetry half-turn --unique": "--unique cannot go with --symmetry",
            "8 --symmetry half-turn --engine checkerboard": "cannot go with --symmetry",
            "31 --by-square --verify": "30",
            "8 --svg map": "--svg needs --by-square",
            "7..8 --by-square --svg map": "a range cannot go with --svg",
            "8 --by-square --svg map --estimate": "--estimate cannot go with --svg",
            "8 --by-square --svg map --shard 1/2": "give that to merge",
            "8 --by-square --svg map --trace map": "named twice",
            "8 --by-square --svg map --checkpoint map": "named twice",
            "8 --by-square --svg -": "a file of its own",
            "32 --by-square --svg missing/map": "missing/map",
            "8 --by-square --svg total": "holds a checkpoint",
            "merge squares --svg squares": "holds a checkpoint",
            "merge total --svg map": "--by-square",
            "merge squares --status --svg map": "--status cannot go with --svg",
            "merge squares --unique": "--unique cannot go with",
            "merge total squares": "the former has a count by square",
            "6 --checkpoint squares": "it has a count by square",
            "6 --by-first-row --checkpoint total": "it has a plain total",
        }.items():
            self.refused(arguments, cause)
        self.assertEqual(sorted(os.listdir(self.folder)), ["squares", "total"])

    def test_a_wrong_unit_fails_a_check(self) -> None:
        board = "9 --block 1,2 --engine backtrack"
        for arguments, cause in {
            f"{board} --by-square": "the squares of row 9 add up to",
            f"{board} --verify": "for N=9, backtrack counted 330, but checkerboard 322",
            f"{board} --by-first-row --verify": "queen at 1,9, backtrack counted 36, but check",
            "9 --symmetry half-turn": "the published half-turn count is 16",
        }.items():
            self.refused(arguments, cause, 3, RIG_FAULT="1")
        self.refused(f"{board} --symmetry half-turn --verify", "reflected", 3, RIG_TURN_FAULT="1")

    def test_damaged_files(self) -> None:
        self.output("6 --by-square --block 1,1 --block 2,5 --engine checkerboard --checkpoint good")
        good = self.read("good")
        sums = good["sums"]
        swapped = [sums[0], sums[2], sums[1], *sums[3:]]
        swapped[0], swapped[4] = swapped[4], swapped[0]
        cases: list[tuple[dict[str, object], str, int]] = [
            ({"kind": "total"}, '"kind"', 2),
            ({"kind": "by-rank"}, '"kind"', 2),
            ({"kind": "half-turn"}, '"engine"', 2),
            ({"kind": "by-first-row"}, '"tracked"', 2),
            ({"tracked": good["tracked"][1:]}, '"tracked"', 2),
            ({"sums": sums[1:]}, '"sums"', 2),
            ({"sums": [7, *sums[1:]]}, '"sums"', 2),
            ({"sums": swapped}, "the squares of column", 3),
        ]
        for changes, cause, status in cases:
            self.forge("bad", "good", **changes)
            self.refused("merge bad", cause, status)
        self.forge("bad", "good", sums=[*sums[:-1], "5"])
        self.refused("merge good bad", "shard 1/1, with a queen at 6,6, is", 3)

    def test_no_failed_allocation_gives_a_wrong_result(self) -> None:
        self.output("4 --by-square --checkpoint saved")
        expected = self.output("4 --by-square")
        for arguments in "merge saved --svg map", "4 --by-square --svg map":
            for status, output, _ in self.short_of_memory(arguments, step=3):
                self.assertIn(output, (expected, "") if status else (expected,))


class LongCounts(FileTest):
    def test_shards_merge_as_the_count_prints(self) -> None:
        for kind in KINDS:
            for shard in 1, 2:
                self.output(f"13 {kind} --shard {shard}/2")
            names = sorted(os.listdir(self.folder))
            self.assertEqual([self.read(name)["version"] for name in names], [2, 2])
            self.assertEqual(self.output(f"merge {' '.join(names)}"), self.output(f"13 {kind}"))
            merged = json.loads(self.output(f"merge {' '.join(names)} --json"))
            counted = json.loads(self.output(f"13 {kind} --json"))
            del merged["seconds"]
            self.assertEqual(merged, {key: counted[key] for key in merged})
            for name in names:
                (self.folder / name).unlink()

    def test_a_new_shard_follows_a_sibling_of_its_own_kind(self) -> None:
        self.output("12 --by-square --engine checkerboard --shard 1/2")
        self.assertEqual(json.loads(self.output("12 --shard 1/4 --json"))["engine"], "backtrack")
        self.output("12 --by-square --shard 2/2")
        self.output("merge nqueens-12.1-of-2.json nqueens-12.2-of-2.json --svg merged")
        self.output("12 --by-square --svg counted")
        self.assertEqual(*((self.folder / name).read_text() for name in ("merged", "counted")))

    def test_a_stopped_count_says_how_to_resume(self) -> None:
        counts = "13 --by-first-row", "12 --by-square --svg it's", "20 --symmetry half-turn"
        for arguments in counts:
            words = [RIGGED, *arguments.split(), "--engine", "backtrack", "-t2"]
            process = self.launch(words, env=os.environ | {"RIG_GATE": "gate"})
            self.wait_until(lambda: len(os.listdir(f"/proc/{process.pid}/task")) > 1)
            process.terminate()
            command = self.finish(process, -signal.SIGTERM)[1].splitlines()[-1]
            resumed = self.finish(self.launch(["sh", "-c", command]), 0)[0]
            self.assertEqual((self.folder / "it's").exists(), arguments[:2] != "13")
            self.assertEqual(resumed, self.output(arguments))

    def test_specimens_resume(self) -> None:
        specimens = sorted((SPECIMENS / "kinds").glob("*.json"))
        self.assertGreaterEqual(len(specimens), 3)
        for specimen in specimens:
            shutil.copy(specimen, self.folder / "saved")
            saved = self.read("saved")
            self.assertFalse(saved["finished"])
            self.assertNotEqual(set(saved["sums"]), {"0"})
            option = "--symmetry " if saved["kind"].endswith("turn") else "--"
            arguments = f"{saved['n']} {option}{saved['kind']}"
            self.assertEqual(self.output(f"{arguments} --checkpoint saved"), self.output(arguments))


if __name__ == "__main__":
    unittest.main()
