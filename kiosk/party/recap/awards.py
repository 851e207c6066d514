"""The awards that were earned in a finished game."""

from collections import Counter
from dataclasses import dataclass

from kiosk.language.messages import Message, Plural, _
from kiosk.party import rules
from kiosk.party.recap import facts, lines
from kiosk.party.recap.facts import PartyRecord, Standing, standing
from kiosk.party.recap.turning_point import TurningPoint
from kiosk.party.rules import Leave
from kiosk.voice.phrases import Phrase

MOST_AWARDS = 3
_MOST_WHO_SHARE = 2
_LEAST_FOR_AN_AWARD = 2  # ballots or days, since one could be luck


@dataclass(frozen=True)
class Award:
    title: str
    phrase: Phrase
    seats: tuple[int, ...]
    detail: str

    @property
    def is_for_an_innocent(self) -> bool:
        return self.phrase in (lines.SHARPEST_EYE, lines.MOST_WRONGED)


def awards(played: PartyRecord, point: TurningPoint) -> list[Award]:
    """Returns those that were earned, without one that would only repeat the turning point."""
    caught: Counter[int] = Counter()
    wronged: Counter[int] = Counter()
    betrayed: Counter[int] = Counter()
    for before, vote, _after in facts.votes(played):
        for voter, named in vote.ballots.items():
            is_innocent = standing(before, voter) is Standing.INNOCENT
            caught[voter] += is_innocent and named in before.infected
            wronged[named] += standing(before, named) is Standing.INNOCENT
            betrayed[voter] += voter in before.aware and named in before.infected - {voter}
    earned: list[Award] = []

    def give(
        title: str, phrase: Phrase, scores: Counter[int], least: int, detail: Message | Plural
    ) -> None:
        best = rules.leaders(scores.elements())
        if 0 < len(best) <= _MOST_WHO_SHARE and (n := scores[best[0]]) >= least:
            words = detail.choose(n) if isinstance(detail, Plural) else detail
            earned.append(Award(title, phrase, best, words.fill(n=n)))

    ballots = Plural("{n} ballot that named the infected", "{n} ballots that named the infected")
    give(_("Sharpest eye"), lines.SHARPEST_EYE, caught, _LEAST_FOR_AN_AWARD, ballots)
    days = Plural("{n} day with hardly a vote", "{n} days with hardly a vote")
    liars = _days_unsuspected(played)
    never_named = (point.seat,) if lines.NEVER_NAMED in point.phrases else ()
    if rules.leaders(liars.elements()) != never_named:
        give(_("Best liar"), lines.BEST_LIAR, liars, _LEAST_FOR_AN_AWARD, days)
    give(_("Coldest blood"), lines.COLDEST_BLOOD, betrayed, 1, _("voted for one of their own"))
    ballots = Plural("named {n} time while innocent", "named {n} times while innocent")
    give(_("Most wronged"), lines.MOST_WRONGED, wronged, _LEAST_FOR_AN_AWARD, ballots)
    give(_("Last human"), lines.LAST_HUMAN, _last_human(played), 1, _("the only one never taken"))
    return earned[:MOST_AWARDS]


def _days_unsuspected(played: PartyRecord) -> Counter[int]:
    """Counts the days that each voted through while infected, if never caught, nor named twice in a
    day.
    """
    named: Counter[tuple[int, int]] = Counter()
    for before, vote, _after in facts.votes(played):
        counts = Counter(vote.ballots.values())
        named.update({(seat, before.day): counts[seat] for seat in before.infected})
    left = {move.seat for move in played.moves if isinstance(move, Leave)}
    exposed = {seat for (seat, _), ballots in named.items() if ballots > 1}
    exposed |= played.states[-1].eliminated - left
    return Counter(seat for seat, _ in named if seat not in exposed)


def _last_human(played: PartyRecord) -> Counter[int]:
    end = played.states[-1]
    is_alone = len(end.turned) == end.seats - 1
    return Counter(s for s in end.innocent if is_alone and standing(end, s) is Standing.INNOCENT)
