"""What the host says as it comes to ask the players something."""

from collections.abc import Iterable, Sequence

from kiosk.coop.host import calls, teaching
from kiosk.coop.host.board import instructions
from kiosk.coop.host.remarks import remark
from kiosk.coop.pieces import Phase
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules.state import Event, News, State, Step
from kiosk.coop.text import dangers, lines
from kiosk.voice.phrases import Line, Name


def to_tell(states: Iterable[State]) -> list[News]:
    """Returns the news of these moves.

    The full game tells each strike as it is resolved, and the companion all of them at once.
    A meeting that was unticked again is left out.
    """
    told: list[News] = []
    met: tuple[int, ...] = ()
    for state in states:
        if state.phase is Phase.PLACEMENT and len(state.met) == len(met) - 1 and not state.news:
            _strike_out(told, News(Event.MET, who=tuple(set(met).difference(state.met))))
        met = state.met
        told += [news for news in state.news if news.event is not Event.STRIKE]
        is_drawn = any(news.event is Event.STRIKE for news in state.news)
        if state.is_companion and is_drawn and state.step is Step.CHECKLIST:
            told += [News(Event.STRIKE, n, things=(room,)) for room, n in state.strikes]
    return told


def _strike_out(told: list[News], mistake: News) -> None:
    if mistake in told:
        del told[len(told) - 1 - told[::-1].index(mistake)]


def after_the_news(game: CoopGame, untold: Sequence[News], called: Sequence[Name]) -> list[Line]:
    """Returns any remark, dangers and tips, and then the call to choose."""
    state, events, said = game.state, {news.event for news in untold}, []
    if Event.ROUND in events:
        said += remark(state)
    if Event.WEATHER in events:
        said += [danger.line for danger in dangers.ahead(state)]
    if game.setup.teach:
        said += teaching.tips(game.states, len(game.untold_states))
    if state.step is Step.COUNT and state.attacked:
        said.append(lines.HOW_MANY.line(what=lines.things(state.attacked)))
    if (prompting := _prompting(state, called)) != _prompting(game.states[-2], called):
        said += prompting
    return said


def _prompting(state: State, called: Sequence[Name]) -> list[Line]:
    """Returns what is said once, as the game comes to wait for something."""
    if state.step is Step.ESCAPE_ROLL:
        return [lines.LAST_TRY.line(), *[lines.TO_THE_ESCAPE.line()] * state.is_companion]
    if state.step is Step.FORECAST and state.forecast:
        return [lines.TAKE_THE_FORECAST.line(what=lines.things(state.forecast))]
    return [*calls.to_choose(state, called), *map(lines.plain, instructions(state))]
