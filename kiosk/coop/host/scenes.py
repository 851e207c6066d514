"""Tests, strikes, turnings, clues and the escape, told a step at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from kiosk.coop import labels
from kiosk.coop.host.calls import call
from kiosk.coop.pieces import ROOMS, Area, Item, Room
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.state import Event, News, State
from kiosk.coop.text import cast, lines, meanings
from kiosk.coop.views import Figure, Mood, Scene, Stage
from kiosk.engine.table import Table
from kiosk.engine.touches import Touch
from kiosk.language.messages import _, joined
from kiosk.voice.effects import HISS_LASTS, Effect
from kiosk.voice.phrases import Line, Name

A_HELD_BREATH = HISS_LASTS + 0.6  # seconds
TO_TAKE_IT_IN, TO_READ_A_SUM = 0.7, 2.0

_FIGHTS = {
    Event.DRIVEN_OFF: (Mood.GOOD, _("It is driven off")),
    Event.WOUNDED: (Mood.GOOD, _("It is wounded")),
    Event.HELD_OFF: (Mood.GOOD, _("It is held off")),
    Event.PINNED: (Mood.BAD, _("Pinned down")),
}
_TESTS = Event.HUMAN, Event.NOT_HUMAN
_CONSEQUENCES = Event.STRENGTH, Event.THREAT_RETREATS
_IN_AN_EMPTY_ROOM = (
    *(Event.SABOTAGE, Event.FORECAST_LOST, Event.DARK, Event.COLD),
    *(Event.DOG_TAKEN, Event.STRENGTH),
)


class Moment(NamedTuple):
    view: Scene
    said: Sequence[Line]
    effect: Effect | None = None
    linger: float = TO_TAKE_IT_IN


async def tell(table: Table, moment: Moment) -> Touch | None:
    """Shows and says one moment of a scene. A touch cuts it short."""
    if moment.effect:
        table.sound.play(moment.effect)
    if moment.view.waits:
        return await table.ask(moment.view, *moment.said)
    return await table.ask_briefly(moment.view, *moment.said, linger=moment.linger)


class Scenes:
    def __init__(self, state: State, players: Sequence[Name]) -> None:
        self._state = state
        self._players = players

    def first_in(self, untold: Sequence[News]) -> tuple[list[Moment], int]:
        """Returns the first scene in this news, and how much of the news it tells, with what led to
        it.
        """
        first = next((n for n, news in enumerate(untold) if self._opens_a_scene(news)), None)
        if first is None:
            return [], 0
        opening = untold[first]
        follows = {
            Event.ATTACK: (Event.FORCE,) if opening.who else _IN_AN_EMPTY_ROOM,
            Event.TRACE: (),
            Event.NOT_HUMAN: (Event.TURNED, Event.GEAR_LOST, *_CONSEQUENCES),
            Event.TURNED: (Event.TURNED, Event.GEAR_LOST, *_CONSEQUENCES),
        }.get(opening.event, _CONSEQUENCES)
        rest = list(takewhile(lambda news: news.event in follows, untold[first + 1 :]))
        moments = list(self._moments(opening, rest, untold[:first]))
        before = self._lines(untold[:first])
        if before and opening.event is Event.TURNED:  # or the screen would be ahead of the voice
            view = Scene(
                Stage.TURNING, Mood.TENSE, _("Something is wrong"), (), _texts(before[-2:])
            )
            moments.insert(0, Moment(view, [], Effect.HEARTBEAT))
        moments[0] = moments[0]._replace(said=[*before, *moments[0].said])
        return moments, first + 1 + len(rest)

    def role_cards(self) -> Iterator[Moment]:
        """Turns the cards of those aboard, and then of any left behind.

        An Alien comes last of each.
        """
        state, aliens = self._state, self._state.secrets.not_human
        assert state.way
        left = [who for who in state.living if who not in state.aboard]
        for way, group in (state.way, state.aboard), (None, left):
            headline = labels.WAYS[way] if way else _("Left behind")
            shown = {who: cast.figure(state, who) for who in group}
            for who in sorted(group, key=aliens.__contains__):
                view = Scene(Stage.ESCAPE, Mood.TENSE, headline, tuple(shown.values()), way=way)
                yield Moment(view, [], Effect.HEARTBEAT, TO_TAKE_IT_IN)
                shown[who] = replace(shown[who], is_alien=who in aliens)
                phrase = lines.IS_NOT_HUMAN if who in aliens else lines.IS_HUMAN
                mood = Mood.BAD if who in aliens else Mood.GOOD
                view = replace(view, mood=mood, figures=tuple(shown.values()))
                yield Moment(view, [phrase.line(who=cast.called(state, who))], linger=0)

    def _opens_a_scene(self, news: News) -> bool:
        if news.event is Event.HUMAN:
            return not self._state.is_companion  # there, the players have seen it for themselves
        return news.event in (
            Event.ATTACK,
            Event.TURNED,
            Event.TRACE,
            Event.BLOCKED,
            *_TESTS,
            *_FIGHTS,
        )

    def _moments(
        self, news: News, rest: Sequence[News], before: Sequence[News]
    ) -> Iterator[Moment]:
        said = self._lines([news, *rest])
        if news.event is Event.TURNED and self._state.is_companion:
            said.append(lines.OFF_THE_BOARD.line())
        notes, figures = _texts(said), self._figures(news.who)
        if news.event in _TESTS:
            yield from self._test(news, rest)
        elif news.event is Event.ATTACK:
            yield from self._attack(news, rest)
        elif news.event in _FIGHTS:
            mood, headline = _FIGHTS[news.event]
            sound = Effect.HISS if mood is Mood.GOOD else None
            yield Moment(Scene(Stage.STRIKE, mood, headline, figures, notes), said, sound)
        elif news.event is Event.TRACE:
            [area] = news.things
            assert isinstance(area, Area)
            yield Moment(
                Scene(Stage.CLUE, Mood.TENSE, _("A clue"), figures, notes, area=area), said
            )
        elif news.event is Event.BLOCKED:
            view = Scene(Stage.ESCAPE, Mood.BAD, _("Blocked"), (), notes, waits=True)
            yield Moment(view, said, Effect.SHRIEK)
        else:
            turned = [one.who[0] for one in (news, *rest) if one.event is Event.TURNED]
            headline = lines.who_turns([cast.name(self._state, who) for who in turned])
            figures, cause = self._figures(turned, is_alien=True), _texts(self._lines(before[-1:]))
            view = Scene(Stage.TURNING, Mood.BAD, headline, figures, cause + notes, waits=True)
            sorry = call(lines.YOUR_LOSS, self._state, self._players, turned[0])
            yield Moment(view, [*said, *sorry], Effect.SHRIEK)

    def _test(self, news: News, rest: Sequence[News]) -> Iterator[Moment]:
        state, [who] = self._state, news.who
        name = cast.name(state, who)
        yours = call(lines.YOUR_TEST, state, self._players, who)
        wire = lines.THE_WIRE.line(state.round + who, who=cast.called(state, who))
        view = Scene(Stage.TEST, Mood.TENSE, name, self._figures([who]))
        yield Moment(view, [*yours, wire], Effect.HEARTBEAT, linger=0)
        yield Moment(replace(view, hisses=True), [], Effect.HISS, A_HELD_BREATH)
        said = self._lines([news, *(one for one in rest if one.event is not Event.TURNED)])
        is_alien = news.event is Event.NOT_HUMAN
        view = replace(view, figures=self._figures([who], is_alien=is_alien), notes=_texts(said))
        if is_alien:
            view = replace(view, mood=Mood.BAD, headline=_("Found: {who}", who=name), waits=True)
        else:
            notes = (
                *view.notes,
                _("Their suspicion goes back to green, and the track marks the round."),
            )
            view = replace(
                view, mood=Mood.GOOD, headline=_("{who} is human", who=name), notes=notes
            )
        yield Moment(view, said, Effect.SHRIEK if is_alien else Effect.CHIME)

    def _attack(self, news: News, rest: Sequence[News]) -> Iterator[Moment]:
        """Yields the moments of a strike.

        An empty room takes a single step, since a strong Alien visits many.
        """
        [room] = news.things
        assert isinstance(room, Room)
        view = Scene(Stage.STRIKE, Mood.TENSE, GUIDES[room].name, self._figures(news.who))
        if news.who:
            said = self._lines([news, *rest])
            weapons = [thing for force in rest for thing in force.things if isinstance(thing, Item)]
            notes = *_texts(said), meanings.of_a_force(self._state, news.who, weapons)
            view = replace(view, notes=notes, strength=news.n)
            yield Moment(view, said, Effect.HEARTBEAT, TO_READ_A_SUM)
        elif not rest or (rest[0].event is Event.SABOTAGE and not rest[0].n):
            said = [lines.NOTHING_TO_SPOIL.line(what=lines.things(room))]
            yield Moment(replace(view, notes=_texts(said)), said, linger=0)
        else:
            said, is_a_dog = self._lines(rest), room not in ROOMS
            harm = "" if is_a_dog else GUIDES[room].loss(self._state.numbers)
            notes = (joined(" ", [said[0].text, harm]), *_texts(said[1:]))
            yield Moment(replace(view, mood=Mood.BAD, notes=notes), said)

    def _figures(self, crew: Sequence[int], is_alien: bool | None = None) -> tuple[Figure, ...]:
        """Returns their figures without their tests, since one may be the news that is still to be
        told.
        """
        figures = (cast.figure(self._state, who).without_tests for who in crew)
        return tuple(replace(one, is_alien=is_alien) for one in figures)

    def _lines(self, news: Sequence[News]) -> list[Line]:
        return [lines.tell(one, self._state, self._players) for one in news]


def _texts(said: Sequence[Line]) -> tuple[str, ...]:
    return tuple(line.text for line in said)
