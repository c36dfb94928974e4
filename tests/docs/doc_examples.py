"""Runs the examples of README.md and docs/. docs/contributing.md says how to write one."""

import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from harness import PATIENCE, PROGRAM, ROOT, CommandTest

BUILD = Path(PROGRAM).parent
BLOCK = re.compile(r"^```(\S*) *(\S*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
STEP = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)

# As if this build were installed.
ENVIRONMENT = os.environ | {
    name: os.pathsep.join(filter(None, [str(folder), os.environ.get(name)]))
    for name, folder in {
        "PATH": BUILD,
        "LD_LIBRARY_PATH": BUILD,
        "PKG_CONFIG_PATH": BUILD / "meson-uninstalled",
        "CPATH": ROOT / "include",
    }.items()
}

# free() aborts on a block of this allocator.
JANSSON_USER = """
#include <jansson.h>
#include <nqueens.h>

static void *take(size_t size) { return (char *)calloc(size + 16, 1) + 16; }
static void give_back(void *block) { free((char *)block - 16); }

int main(void)
{
    json_set_alloc_funcs(take, give_back);
    nqueens_result result;
    return nqueens_count(8, &(nqueens_options){.checkpoint = "8.json"}, &result, NULL);
}
"""


def pattern(shown: str) -> str:
    return r"\A" + "(?s:.*)".join(map(re.escape, shown.rstrip().split("..."))) + r"\s*\Z"


class DocExamples(CommandTest):
    def try_page(self, page: Path) -> int:
        """Returns how many commands it ran."""
        folder = self.folder / page.stem
        folder.mkdir()
        commands = 0
        for language, file_name, text in BLOCK.findall(page.read_text()):
            if file_name:
                (folder / file_name).write_text(text)
            for command, shown in STEP.findall(text) if language == "console" else []:
                with self.subTest(page=page.name, command=command):
                    self.try_command(command, shown, folder)
                commands += 1
        return commands

    def try_command(self, command: str, shown: str, folder: Path) -> None:
        done = subprocess.run(
            ["bash", "-c", command],
            cwd=folder,
            env=ENVIRONMENT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=PATIENCE,
        )
        self.assertRegex(done.stdout, pattern(shown))

    def test_every_example_prints_what_its_page_shows(self) -> None:
        pages = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
        self.assertGreater(sum(map(self.try_page, pages)), 0)

    def test_a_ctypes_program_for_the_first_release_still_counts(self) -> None:
        command = f"python3 {shlex.quote(str(ROOT / 'tests/specimens/ctypes-example'))}"
        self.try_command(command, "[1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]", self.folder)

    def test_the_caller_may_give_jansson_an_allocator(self) -> None:
        (self.folder / "user.c").write_text(JANSSON_USER)
        command = "cc user.c $(pkg-config --cflags --libs nqueens jansson) && ./a.out && echo saved"
        self.try_command(command, "saved", self.folder)


if __name__ == "__main__":
    unittest.main()
