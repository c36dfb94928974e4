"""The man page, the completions and the docs keep up with what --help says."""

import re
import subprocess
import sys
import unittest

from harness import ROOT, CommandTest

OPTION = re.compile(r"(?<![\w-])--[a-z][a-z-]+")


def options_in(text: str) -> set[str]:
    return set(OPTION.findall(text)) - {"--help"}


def between(text: str, start: str, end: str) -> str:
    found = re.search(f"{start}(.*?){end}", text, re.DOTALL | re.MULTILINE)
    assert found, f"nothing matches {start}"
    return found[1]


def man_page() -> str:
    pages = ROOT / "docs/command.md", ROOT / "docs/benchmarking.md"
    script = ROOT / "man/from_docs.py"
    return subprocess.check_output([sys.executable, script, "0", *pages], text=True)


def anchors_in(page: str) -> set[str]:
    titles = re.findall(r"^#+ (.*)", page.lower(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).replace(" ", "-") for title in titles}


def bash_offers(*words: str) -> set[str]:
    """What bash would offer for the last of the words."""
    script = """
        source "$0"
        COMP_WORDS=(nqueens "$@") COMP_CWORD=$#
        _nqueens nqueens "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
        echo "${COMPREPLY[@]}"
    """
    path = ROOT / "completions/nqueens.bash"
    return set(subprocess.check_output(["bash", "-c", script, path, *words], text=True).split())


class Manuals(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        usage = between(self.output("--help"), "^Usage:", "^$")
        self.options = {
            command: options_in(self.output(f"{command} --help").partition("\nExample")[0])
            for command in re.findall(r"^  nqueens ([a-z]+)", usage, re.MULTILINE)
        }
        self.assertIn("--threads", self.options["count"])

    def test_the_man_page_has_every_option_under_its_command(self) -> None:
        """It is made from the docs, so this checks them too."""
        page = man_page().replace(r"\-", "-").replace(r"\fB", "")
        for command, options in self.options.items():
            section = between(page, rf"^\.SH [A-Z ]*\b{command.upper()}\b", r"^\.SH ")
            if "--board" in options:
                section += between(page, r"^\.SH GIVING A BOARD", r"^\.SH ")
            terms = "\n".join(re.findall(r"^\.TP\n(-.*)", section, re.MULTILINE))
            sharing = self.options["list"] if command == "solve" else set()  # one section has both
            self.assertEqual(options_in(terms), options | sharing, command)

    def test_the_man_page_has_no_markdown_left(self) -> None:
        self.assertNotRegex(man_page(), r"(?m)`|\]\(|\*\*|^(\||#|\\- )")

    def test_every_link_leads_somewhere(self) -> None:
        for page in *ROOT.glob("*.md"), *ROOT.glob("docs/*.md"):
            for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text()):
                target = page.parent / path if path else page
                with self.subTest(page=page.name, path=path, anchor=anchor):
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_in(target.read_text()))

    def test_bash_offers_exactly_the_options(self) -> None:
        self.assertEqual(bash_offers(""), {*self.options, "--help", "--version"})
        self.assertEqual(bash_offers("8", "--"), bash_offers("count", "--"))
        for command, options in self.options.items():
            self.assertEqual(bash_offers(command, "--") - {"--help"}, options, command)

    def test_bash_offers_the_values_that_a_refusal_names(self) -> None:
        for command, option in [
            ("count", "--pin"), ("count", "--engine"), ("count", "--kernel"), ("list", "--format"),
            ("bench", "--pin"), ("bench", "--workload"),
        ]:
            _, refusal = self.finish(self.start(f"{command} {option} wrong"), 2)
            named = re.split(", | or ", between(refusal, "must be ", ", not"))
            self.assertEqual(bash_offers(command, option, ""), set(named))

    def test_zsh_has_exactly_the_options(self) -> None:
        script = (ROOT / "completions/_nqueens").read_text()
        shared = dict(re.findall(r"^(\w+)=\((.*?)\)$", script, re.DOTALL | re.MULTILINE))
        for command, options in self.options.items():
            self.assertIn(f"'{command}:", shared["commands"])
            case = between(script, r"^\*\)" if command == "count" else rf"^{command}\)", ";;")
            for _ in range(2):  # one array holds another
                case = re.sub(r"\$(\w+)", lambda name: shared.get(name[1], ""), case)
            self.assertEqual(options_in(case), options, command)

    def test_the_docs_use_no_unknown_option(self) -> None:
        """This reaches the commands that are too long for tests/docs/doc_examples.py to run."""
        call = re.compile(r"(?<![\w/-])nqueens +([a-z]+|\d+)\b([^\n`|;&#]*)")
        for page in ROOT / "README.md", *ROOT.glob("docs/*.md"):
            for word, arguments in call.findall(page.read_text()):
                known = self.options.get("count" if word.isdigit() else word)
                if known:
                    self.assertLessEqual(options_in(arguments), known, f"{page}: {arguments}")


if __name__ == "__main__":
    unittest.main()
