"""Puts the recap's pages in order, and ranks them for a recap that is cut short."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, assert_never

from kiosk.engine.recap import Chapter, Gist
from kiosk.language.messages import Plural, _
from kiosk.party.recap import asides, days, facts, lines, nights, roles, suspicions
from kiosk.party.recap.awards import awards
from kiosk.party.recap.facts import Night, PartyRecord, Time
from kiosk.party.recap.storyteller import Passage, Storyteller, arrows
from kiosk.party.recap.turning_point import TurningPoint, turning_point, winning_run
from kiosk.party.rules import (
    Accuse,
    Burn,
    Deal,
    FirstInfected,
    Infect,
    Leave,
    Lot,
    Naming,
    Numbers,
    Radio,
    State,
    Vote,
)
from kiosk.party.text.roles import in_play
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Name

# The order in which pages are given time. Moments and awards take turns, the best first,
# and each role's `recap_rank` falls among them.
_FIRST = 0
_MOMENT_RANKS = (2, 7, 9, 11, 12, 13)
_AWARD_RANKS = (3, 8, 10)
_BETS_RANK = 3

_THE_FIRST = Plural("was the first", "were the first")


class _Moment(NamedTuple):
    move: int  # its number
    time: Time
    scene: Passage


def chapters(played: PartyRecord, called: Sequence[Name], turn: int = 0) -> list[Chapter]:
    """Returns the game's recap.

    Each phrase starts at its wording for this `turn`, so that games are told differently.
    """
    end, tell = played.states[-1], Storyteller(played.header["seats"], called, turn)
    if not end.turned:
        return []
    point = turning_point(played) if end.winner else None
    pages = [_beginning(tell, played), *_story(tell, played, point)]
    if not point:
        return [*pages, _unfinished(tell, end), *_roles(tell, played)]
    has_suspicions = any(night.suspicions for night in facts.nights(played).values())
    if not has_suspicions and (scene := suspicions.by_ballot(tell, played)):
        pages.append(Chapter(scene.view, scene.lines))
    if bets := asides.best_bets(tell, played):
        pages.append(Chapter(bets.view, bets.lines, gist=Gist(_BETS_RANK, bets.lines)))
    return [
        *pages,
        *_roles(tell, played),
        _turning_point(tell, point, winning_run(played)),
        *_awards(tell, played, point),
    ]


def _beginning(tell: Storyteller, played: PartyRecord) -> Chapter:
    first = played.states[-1].first_infected
    state = next(state for state in played.states if state.turned == first)
    view = tell.page_about(first, state, _("HOW IT BEGAN"), _THE_FIRST.choose(len(first)))
    said = [tell.line(lines.BEGAN_WITH, first)]
    return Chapter(view, said, Effect.SHRIEK, Gist(_FIRST, said))


def _story(tell: Storyteller, played: PartyRecord, point: TurningPoint | None) -> Iterator[Chapter]:
    moments = list(_moments(tell, played))
    ranks = _rank(moments, point.retells if point else None)
    last_time = None
    for page, (_move, time, scene) in enumerate(moments):
        when = _when(tell, time)
        gist = Gist(ranks[page], [when, *scene.gist]) if page in ranks else None
        said = scene.lines if time == last_time else [when, *scene.lines]
        yield Chapter(scene.view, said, scene.effect, gist)
        last_time = time


def _rank(moments: Sequence[_Moment], retold: int | None) -> dict[int, int]:
    """Ranks the best moments, by page. No two are of one day or night."""
    best: dict[Time, int] = {}
    by_interest = sorted(enumerate(moments), key=lambda pair: pair[1].scene.interest)
    for page, (move, time, scene) in reversed(by_interest):
        if scene.interest and move != retold:
            best.setdefault(time, page)
    return dict(zip(best.values(), _MOMENT_RANKS, strict=False))


def _moments(tell: Storyteller, played: PartyRecord) -> Iterator[_Moment]:
    night_ending_at, finale_ending_at = facts.nights(played), facts.finales(played)
    last_day_with_a_vote = 0
    for at, (before, move, after) in enumerate(played.steps()):
        scenes: list[Passage | None] = []
        match move:
            case Infect():
                scenes += _of_a_night(tell, night_ending_at.get(at))
            case Numbers():
                scenes.append(asides.question(tell, move, played.written[at], after))
            case Radio():
                scenes.append(days.event(tell, move, after))
            case Vote():
                is_first, last_day_with_a_vote = before.day > last_day_with_a_vote, before.day
                scenes.append(days.vote(tell, before, move, after, is_first=is_first))
            case Lot(seat):
                scenes.append(days.lot(tell, before, seat, after))
            case Burn(seat):
                scenes.append(days.burning(tell, before, seat))
            case Leave(seat):
                scenes.append(days.departure(tell, before, seat, after))
            case Accuse():
                if finale := finale_ending_at.get(at):
                    scenes.append(days.finale(tell, finale))
            case Deal() | FirstInfected() | Naming():
                pass  # told with the roles, the beginning and the night
            case _:
                assert_never(move)
        yield from (_Moment(at, facts.time_of(before), scene) for scene in scenes if scene)


def _of_a_night(tell: Storyteller, night: Night | None) -> list[Passage]:
    if not night:
        return []
    suspected = [suspicions.at_night(tell, night)] if night.suspicions else []
    return [*suspected, nights.attacks(tell, night)]


def _when(tell: Storyteller, time: Time) -> Line:
    return tell.line(lines.ON_NIGHT if time.is_night else lines.ON_DAY, n=time.number)


def _unfinished(tell: Storyteller, end: State) -> Chapter:
    view = tell.page(end, _("HOW IT ENDED"), _("Given up"))
    said = [tell.line(lines.UNFINISHED)]
    return Chapter(view, said, gist=Gist(_FIRST, said))


def _roles(tell: Storyteller, played: PartyRecord) -> Iterator[Chapter]:
    end, all_nights = played.states[-1], list(facts.nights(played).values())
    for text in in_play(end.options):
        scene = roles.holder(tell, text, all_nights, end)
        yield Chapter(scene.view, scene.lines, gist=Gist(text.recap_rank, scene.gist))


def _turning_point(tell: Storyteller, point: TurningPoint, run: int) -> Chapter:
    seats, state = [point.seat], point.state
    drawn = arrows(point.ballots, state)
    view = tell.page_about(seats, state, _("THE TURNING POINT"), point.detail, drawn)
    phrases = lines.TURNING_POINT, *point.phrases
    said = [tell.line(phrase, whom=seats, n=state.day) for phrase in phrases]
    said += [tell.line(lines.WINNING_RUN, n=run)] if run > 1 else []
    return Chapter(view, said, Effect.HEARTBEAT, Gist(_FIRST, said))


def _awards(tell: Storyteller, played: PartyRecord, point: TurningPoint) -> Iterator[Chapter]:
    for award, rank in zip(awards(played, point), _AWARD_RANKS, strict=False):
        eyebrow, names = _("AWARD: {title}", title=award.title.upper()), tell.named(award.seats)
        view = tell.page(played.states[-1], eyebrow, names, award.detail, lit=award.seats)
        view = replace(view, as_innocents=award.is_for_an_innocent)
        said = [tell.line(award.phrase, award.seats)]
        yield Chapter(view, said, Effect.CHIME, Gist(rank, said))
