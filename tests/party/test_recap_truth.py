"""Every sentence of the recap, spoken or shown, is true of the record, and no move is left out."""

import re
from dataclasses import replace
from functools import cache
from itertools import starmap

import pytest

from kiosk.language.messages import Message, Plural
from kiosk.party.recap import lines
from kiosk.party.recap.pages import chapters
from kiosk.party.rules import Accuse, Burn, Leave, Lot, Numbers, Radio, Vote
from kiosk.party.text.roles import ROLES
from kiosk.voice.phrases import phrases_in, roll_call
from tests.party.random_play import random_game
from tests.party.recap_claims import SAID, SHOWN, Claim, Game, moves_with_a_page

GAMES = 500
SIZES = 5, 6, 7, 7, 8, 9, 10, 12, 20
NAMES = r"P\d+(?:(?:, | and )P\d+)*"
FIELDS = {
    "{who}": f"(?P<who>{NAMES})",
    "{whom}": f"(?P<whom>{NAMES})",
    "{n}": r"(?P<n>\d+)",
    "{nth}": r"(?P<n>\d+)(?:st|nd|rd|th)",
}
KINDS = {"VOTE": Vote, "RUNOFF": Vote, "TORCH": Burn, "RADIO": Radio, "WHO HAD TO GUESS": Numbers}


def pattern(words, escape=str):
    return re.compile("".join(FIELDS.get(p) or escape(p) for p in re.split("({.*?})", words)))


PATTERNS = (
    [(pattern(words), words) for words in SHOWN],
    [
        (pattern(words, re.escape), phrase)
        for phrase in SAID
        for one in phrase.wordings
        for words in ((one.one, one.other) if isinstance(one, Plural) else [one])
    ],
)


def seats_in(names):
    return [int(seat) for seat in re.findall(r"P(\d+)", names or "")]


@cache
def parse(text, is_said):
    found = [(key, match) for words, key in PATTERNS[is_said] if (match := words.fullmatch(text))]
    assert len(found) == 1, f"{text!r} must have one check"
    key, fields = found[0][0], found[0][1].groupdict()
    numbers = tuple(map(int, re.findall(r"\b\d+", text)))
    who, whom = seats_in(fields.get("who")), seats_in(fields.get("whom"))
    return key, {"who": who, "whom": whom, "n": int(fields.get("n") or 0), "numbers": numbers}


def page_of(game, view, untold):
    """What a page is about, by its eyebrow and its place among the pages of its kind."""
    when, number, title = re.fullmatch(r"(DAY|NIGHT)? ?(\d+)?:? ?(.*)", view.eyebrow).groups()
    page, title = Claim(game), title.removeprefix("THE ").removeprefix("ANOTHER ")
    kind = KINDS.get(title) if when else Accuse if title == "FINALE" else None
    if when and not title:
        kind = Leave if view.detail.startswith("left") else Lot if when == "DAY" else None
    if kind:
        page.steps = untold[kind].pop(0)
        assert not when or page.before.phase.is_night == (when == "NIGHT")
        assert not when or page.before.day + (when == "NIGHT") == int(number)
        assert kind is not Vote or page.before.phase.name == title
        if title == "VOTE":
            assert ("ANOTHER" in view.eyebrow) == (page.before.day not in untold["days"])
            untold["days"].discard(page.before.day)
    elif when:
        assert title or untold["nights"].pop(0) == int(number)
    elif title.lower() in ROLES:
        page.role = ROLES[title.lower()].role
        assert seats_in(view.headline) == [untold["roles"].pop(page.role)]
    page.night = int(number) if when == "NIGHT" else None
    return page


def check(record, pages):
    """Returns the checks that it used."""
    game, used = Game(record), set()
    holders = dict(game.end.holders) if game.first else {}
    untold = moves_with_a_page(game) | {"nights": list(game.attacks), "roles": holders}
    untold["days"] = {steps[0][0].day for steps in untold[Vote]}
    for chapter in pages:
        view, page = chapter.view, page_of(game, chapter.view, untold)
        assert all(isinstance(words, Message) for words in (view.eyebrow, view.headline))
        assert isinstance(view.detail, Message) or not view.detail
        shown = [words for words in view.detail.split("; ") if words]
        if view.headline.endswith(" players"):
            assert view.headline == f"{len(view.lit)} players"
            page.subject = list(view.lit)
        elif re.fullmatch(NAMES, view.headline):
            page.subject = seats_in(view.headline)
        else:
            shown.append(view.headline)
        for text in shown:
            key, fields = parse(text, False)
            subject = page.subject or fields["whom"]
            assert SHOWN[key](replace(page, subject=subject, **fields)), (view.eyebrow, text)
            used.add(key)
        for said in chapter.lines, chapter.gist.lines if chapter.gist else ():
            subject = []
            for line in said:
                key, fields = parse(line.text, True)
                assert SAID[key](replace(page, subject=subject, **fields)), (
                    view.eyebrow,
                    line.text,
                )
                subject = fields["whom"] or subject
                used.add(key)
    assert not any(untold.values())
    return used


def told(seed):
    names = [f"P{seat}" for seat in range(1, SIZES[seed % len(SIZES)] + 1)]
    record = random_game(seed, names)
    return record, chapters(record, roll_call(names), turn=seed)


def test_every_phrase_has_a_check():
    """A role's or an event's that has none is a sentence that the next test can't read."""
    assert set(phrases_in(lines)) <= set(SAID)


@pytest.mark.slow
def test_every_sentence_is_true_and_no_day_or_night_is_announced_twice():
    used = set()
    for seed in range(GAMES):
        record, pages = told(seed)
        try:
            used |= check(record, pages)
        except AssertionError as error:
            error.add_note(f"in the game of seed {seed}")
            raise
        for said in [p.lines for p in pages], [p.gist.lines for p in pages if p.gist]:
            times = [line.text for one in said for line in one if line.text.startswith("On the ")]
            assert len(times) == len(set(times)), seed
    assert not [phrase.wordings[0] for phrase in SAID if phrase not in used]
    assert not SHOWN.keys() - used


@pytest.mark.parametrize(
    ("true", "false"), [("A_CATCH", "A_MISS"), ("RIGHTLY", "WRONGLY"), ("CAUGHT", "CLEARED")]
)
def test_a_planted_falsehood_is_found(monkeypatch, true, false):
    monkeypatch.setattr(lines, true, getattr(lines, false))
    with pytest.raises(AssertionError):
        list(starmap(check, map(told, range(GAMES))))
