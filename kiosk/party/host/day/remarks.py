"""What the box says to keep the talk going. It draws only on what the whole table has been told."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kiosk.party import rules
from kiosk.party.host.day.tallies import votes_so_far
from kiosk.party.host.party import Party
from kiosk.party.text import flavour
from kiosk.party.text.flavour import Flavour
from kiosk.party.text.quiz.lines import ABOUT_THE_ANSWERS
from kiosk.voice.phrases import Line


class Remark(NamedTuple):
    phrase: Flavour
    who: int | None = None
    n: int = 0


def next_remark(party: Party, *, is_the_first: bool = False) -> Line:
    """Chooses what to say during the talk.

    A day opens with a fact. After that it picks what this box has worn out least.
    """

    def staleness(remark: Remark) -> tuple[bool, bool, float]:
        phrase, is_prompt = remark.phrase, remark.phrase is flavour.PROMPT
        is_spent = is_the_first if is_prompt else phrase in party.remarked_today
        is_worn_out = party.times_said[phrase] >= len(phrase.wordings)
        return is_worn_out, is_spent, party.times_ever_said(phrase) / len(phrase.wordings)

    facts = [*_about_nights_left(party), *_about_tests(party), *_about_votes(party)]
    others = [] if is_the_first else _invitations(party)
    phrase, who, n = min([*facts, Remark(flavour.PROMPT), *others], key=staleness)
    party.remarked_today.add(phrase)
    return party.line(phrase, *filter(None, [who]), n=n)


def _invitations(party: Party) -> Iterator[Remark]:
    known, votes = party.game.known, votes_so_far(party)
    if known.numbers:
        yield Remark(ABOUT_THE_ANSWERS)
    if votes and not party.ballots_are_shown(votes[-1][0]):
        yield Remark(flavour.WHOM_DID_YOU_NAME, party.shuffler.choice(party.present))
    if known.eliminated.intersection(known.turned).difference(party.game.setup.leaving):
        yield Remark(flavour.FROM_THE_SIDE)


def _about_nights_left(party: Party) -> Iterator[Remark]:
    known = party.game.known
    if not known.last_chance:
        nights, is_the_end = rules.outlook(known)
        is_sure = not any(role.guards or role.can_burn for role in party.options.roles)
        phrase = flavour.NIGHTS_LEFT if is_sure else flavour.NIGHTS_LEFT_AT_LEAST
        yield Remark(flavour.NO_LAST_CHANCE if is_the_end else phrase, n=nights)


def _about_tests(party: Party) -> Iterator[Remark]:
    known = party.game.known
    for seat, day in known.cleared.items():
        if seat in known.living and day == known.day - 1:
            yield Remark(flavour.CLEARED_YESTERDAY, seat)
        elif seat in known.living and day < known.day:
            yield Remark(flavour.CLEARED_LONG_AGO, seat, day)


def _about_votes(party: Party) -> Iterator[Remark]:
    votes, known = votes_so_far(party), party.game.known
    if not votes:
        return
    before, last = votes[-1]
    first, second, *_ = [*sorted(Counter(last.ballots.values()).values(), reverse=True), 0, 0]
    if second and before.places == 1:  # with nobody second, there was no margin
        yield (
            Remark(flavour.WON_BY, n=first - second) if first > second else Remark(flavour.WAS_TIED)
        )

    named = Counter(seat for _, vote in votes for seat in vote.ballots.values())
    untested = sorted((s for s in known.living if s not in known.cleared), key=named.__getitem__)
    if untested and named[untested[-1]] > 1:
        yield Remark(flavour.NAMED_NOT_TESTED, untested[-1])
    never_named = [seat for seat in untested if not named[seat]]
    if len(never_named) == 1 and len(votes) > 1:  # to pick one of several would seem a hint
        yield Remark(flavour.NEVER_NAMED, *never_named)

    after = rules.apply(before, last)
    missed = set(after.tested) - after.eliminated
    backers = [voter for voter in known.living if last.ballots.get(voter) in missed - {voter}]
    if backers and party.ballots_are_shown(before):
        yield Remark(flavour.BACKED_A_MISS, backers[known.day % len(backers)])
