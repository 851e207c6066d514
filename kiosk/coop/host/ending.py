"""The end of a co-op game: who won, the role cards, and the recap."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.coop.pieces import Side, Way
from kiosk.coop.recap import chapters
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules.state import State
from kiosk.coop.text import cast, lines
from kiosk.coop.views import Outcome, RoleCard
from kiosk.engine.recap import linger_or_recap
from kiosk.engine.table import Table
from kiosk.engine.touches import Touch
from kiosk.language.messages import _, _in
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line


async def ending(table: Table, game: CoopGame, news: Sequence[Line], *, can_undo: bool) -> Touch:
    """Returns the act of the key that leaves the ending: Again, Home or Undo."""
    state = game.state
    humans_won, line = state.winner is Side.HUMANS, lines.ending(state)
    crew = () if state.is_companion else range(1, len(state.crew) + 1)
    cards = tuple(_role_card(state, who) for who in crew)
    view = Outcome(humans_won, line.text, state.round, cards, can_undo, state.way is Way.SNOW_CAT)
    table.sound.play(Effect.RESCUE if humans_won else Effect.DOOM)
    with game.telling():
        touch = await table.ask_briefly(view, *news, line, linger=0)
    return await linger_or_recap(table, view, chapters(game.record), touch)


def _role_card(state: State, who: int) -> RoleCard:
    has_turned = state.character(who).turned
    fate = _("aboard") if who in state.aboard else _("at the base")
    fate = _in("fate of a character", "turned") if has_turned else fate
    fate = _("all along") if has_turned and who in state.secrets.aliens else fate
    is_alien = has_turned or who in state.secrets.not_human
    return RoleCard(replace(cast.figure(state, who), is_alien=is_alien), fate)
