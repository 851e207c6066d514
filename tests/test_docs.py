"""The manual keeps up with the program."""

import re
import tomllib
from argparse import ArgumentParser
from pathlib import Path

import pytest

from kiosk.commands import arguments
from kiosk.party.settings import CHOICES

ROOT = Path(__file__).parents[1]
COMMANDS = (ROOT / "docs/makers/commands.md").read_text()
HELP = "-h", "--help"
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / (target or page.name)
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_lists_every_page():
    listed = PAGES[0].read_text()
    assert [page for page in PAGES[1:] if str(page.relative_to(ROOT)) not in listed] == []


def flags_of(parser):
    """Each flag of it and of its subcommands, with the command whose section should have it."""
    if isinstance(parser, arguments.CommandParser):
        parser.load()
    for action in parser._actions:  # argparse has no public way to list them
        yield from ((parser.prog, flag) for flag in action.option_strings if flag not in HELP)
        for command in action.choices.values() if isinstance(action.choices, dict) else ():
            if isinstance(command, ArgumentParser):
                yield command.prog, ""
                yield from flags_of(command)


def heading(section):
    return set(re.findall(r"[\w-]+", section.partition("\n")[0]))


def undocumented(manual):
    top, *sections = re.split(r"^## `", manual, flags=re.MULTILINE)
    missing = []
    for prog, flag in flags_of(arguments.parser()):
        words = prog.split()[1:]
        own = [section for section in sections if words and set(words) <= heading(section)]
        text = " ".join(own) if words else top
        if not text or not re.search(rf"(?<![\w-]){flag}(?![\w-])", text):
            missing.append((prog, flag))
    return missing


def test_every_command_and_flag_is_in_its_own_section_of_the_manual():
    assert undocumented(COMMANDS) == []


@pytest.mark.parametrize("flag", sorted({flag for _, flag in flags_of(arguments.parser())} - {""}))
def test_a_flag_that_is_taken_out_of_the_manual_is_missed(flag):
    missing = undocumented(re.sub(rf"{flag}(?![\w-])", "", COMMANDS))
    assert flag in [flag for _, flag in missing]


def test_every_option_is_in_the_manual():
    manual = (ROOT / "docs/players/party-game.md").read_text()
    assert [choice.label for choice in CHOICES if f"| {choice.label} |" not in manual] == []


def test_the_changelog_starts_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert re.search(r"^## (.*)", (ROOT / "CHANGELOG.md").read_text(), re.MULTILINE)[1] == version
