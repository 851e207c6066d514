"""The owner's recordings: which part of a line each replaces, and what is wrong with any."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kiosk import names
from sounds import recordings
from sounds.clip import SoundError

_NUMBER = re.compile(r"\d+")


class Checked(NamedTuple):
    problems: list[str]
    retired: list[Path]  # recordings of lines that no longer exist, which is no fault


def find(folder: Path) -> dict[str, Path]:
    """By the title that its line has now. One with that very title comes before an older one."""
    found = recordings.find(folder)
    renamed = {_title_now(title): path for title, path in found.items()}
    return {title: found.get(title, path) for title, path in renamed.items() if title}


def check(folder: Path, parts: Iterable[str]) -> Checked:
    """A short title that fits no part is taken for a player's name, unless it nearly fits one."""
    known, checked = {recordings.title(part) for part in parts}, Checked([], [])
    for written, path in recordings.find(folder).items():
        title = _title_now(written)
        if written and not title:
            checked.retired.append(path)
            continue
        try:
            recordings.read(path)
        except SoundError as error:
            checked.problems.append(str(error))
            continue
        if title not in known:
            could_be_a_name = len(title) <= names.MAX_RESPELLING
            near = get_close_matches(title, known, 1, 0.85 if could_be_a_name else 0.5)
            if "-" in title and near:
                checked.problems.append(
                    f"{path} is named after no line. Did you mean {near[0]}{path.suffix}?"
                )
            elif not could_be_a_name:
                checked.problems.append(f"{path} is named after no line. See `thing-kiosk lines`")
    return checked


@cache
def former_names() -> Mapping[str, str]:
    return tomllib.loads(Path(__file__).with_name("former_names.toml").read_text("utf-8"))


def _title_now(title: str) -> str:
    former, numbers = former_names(), _NUMBER.findall(title)
    now = former.get(title, former.get(_NUMBER.sub("#", title)))
    return title if now is None else now.replace("#", "{}").format(*numbers)
