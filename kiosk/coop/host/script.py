"""Hosts one full game or companion game. Running it on a stored game resumes that game."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from kiosk.coop.host import book, news, scenes, set_up
from kiosk.coop.host.board import board
from kiosk.coop.host.dice import real_cards
from kiosk.coop.host.dice.animation import animate_roll
from kiosk.coop.host.dice.real_dice import enter_dice
from kiosk.coop.host.ending import ending
from kiosk.coop.host.keys.asking import BACK, Asking
from kiosk.coop.host.keys.options import options
from kiosk.coop.host.pause_menu import pause
from kiosk.coop.host.taking_back import luck
from kiosk.coop.host.taking_back.undo import Entries, call_off_the_escape, has_one_outcome
from kiosk.coop.pieces import Face, Phase, Sky
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules import chance, engine, moves
from kiosk.coop.rules.moves import Intent, Move, Wish
from kiosk.coop.rules.state import Event, News, State, Step
from kiosk.coop.text import lines
from kiosk.coop.views import HINT, Board, CoopAct, Die
from kiosk.engine.interruptions import NOT_SAVED
from kiosk.engine.seats import UNCLAIMED
from kiosk.engine.step import Paused
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnKey, Touch
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, roll_call

NOTES_SHOWN = 5
TO_SEE_THE_DICE, TO_UNDO = 1.2, 1.5  # seconds

_DICE = (moves.Roll, moves.Weather)
_WIND: dict[Sky | None, float] = {Sky.SNOW: 0.1, Sky.STORM: 0.3}
_PULSE = 0.6


class _UndoOrRedo(Exception):
    """Leaves whatever is being asked or told. It holds the key's act."""


class Host:
    def __init__(self, table: Table, game: CoopGame, rng: Random) -> None:
        self._table = table
        self._game = game
        self._rng = rng
        self._seats: Sequence[str] = game.header["seats"]
        self._called = roll_call(self._seats, game.setup.said_as)
        self._has_warned = False  # that the game isn't being saved
        self._heard = 0  # of the untold news, in scenes
        self._entries = Entries(game)
        self._book = book.BookReader(table, game, self._called)
        self._taken_back: list[Line] = []  # still to be said

    async def run(self) -> Touch:
        """Returns AGAIN if the players want another game. Anything else means home."""
        self._table.sound.render_ahead(lines.every_line)
        luck.settle(self._game, self._rng)
        while True:
            try:
                async with self._table.pausable():
                    while not self._game.state.winner:
                        with self._ambience():
                            await self._step()
                return await self._ending()
            except _UndoOrRedo as asked:
                self._heard = 0
                if CoopAct.REDO in asked.args:
                    self._entries.redo()
                else:
                    self._taken_back = [self._entries.undo()]
            except Paused as paused:
                if not await pause(self._table, self._game, paused.cause):
                    return Act.BACK

    @contextmanager
    def _ambience(self) -> Iterator[None]:
        """Plays wind in bad weather, and a pulse during an escape or when someone may turn."""
        state = self._game.state
        is_tense = state.step in (Step.BOARD, Step.ESCAPE_ROLL, Step.TURN)
        with (
            self._table.sound.ambience(Effect.WIND, _WIND.get(state.sky, 0)),
            self._table.sound.ambience(Effect.PULSE, _PULSE * is_tense),
        ):
            yield

    async def _step(self) -> None:
        game, state = self._game, self._game.state
        if self._draws_by_itself(state):
            while self._draws_by_itself(game.state):
                game.play(luck.move_for(game, None, self._rng))
        elif has_one_outcome(state):
            game.play(next(engine.choices(state)))
        elif state.phase is Phase.SET_UP:
            self._taken_back = []
            await set_up.tick_off(self._table)
            if (leader := await set_up.who_leads(self._table, self._seats)) != state.leader:
                game.play(moves.Correct("leader", leader))
            while game.state.phase is Phase.SET_UP:
                game.play(moves.Done())
        else:
            await self._tell_any_scenes()
            for wish in await self._ask():
                await self._grant(wish)

    def _draws_by_itself(self, state: State) -> bool:
        """True if the box makes the draw that is due without being asked.

        A draw waits for a touch of its own only straight after the players' move.
        """
        due = chance.due(state)
        is_the_boxs = due in (moves.Turn, moves.Trace) or (
            due is moves.Draw and not self._game.setup.cards_by_hand
        )
        return due is moves.Deal or (is_the_boxs and state.is_final)

    async def _ask(self) -> Sequence[Wish]:
        state, setup = self._game.state, self._game.setup
        view, said = self._board(), self._to_say()
        if any(one.event is Event.ROUND for one in self._untold()):
            self._table.sound.play(Effect.DAWN)
        if setup.cards_by_hand and chance.due(state) is moves.Draw:
            key = await self._tell(real_cards.asking_for_a_card(view, state), said)
            if book.is_opened_by(key):
                await self._book.read(key)
            else:
                self._game.play(real_cards.card_entered(key))
            return []
        asking = Asking(state, *options(state, is_advised=setup.teach))
        goes_on = asking.has_no_choice and self._is_in_full_flow()
        view = replace(view, can_hint=not state.is_companion, goes_on=goes_on)
        path = asking.start
        while not (chosen := asking.chosen(path)):
            key = await self._tell(asking.view(view, path), said)
            view = replace(view, goes_on=False)
            if key == BACK.name and asking.is_boarding:
                call_off_the_escape(self._game)
                return []
            if key == HINT:
                asking = Asking(state, *options(state))
                view, path = replace(view, hint=asking.reason), asking.start
            elif book.is_opened_by(key):
                await self._book.read(key)
            path, said = asking.after(path, key), []
        return chosen.wishes

    def _is_in_full_flow(self) -> bool:
        """False after an Undo, a pause or a restart, when the players need a moment to look."""
        game, state = self._game, self._game.state
        if state.step is Step.WEATHER and state.is_final and not game.setup.by_hand:
            return True
        return bool(game.untold_states) and not isinstance(game.moves[-1], moves.Correct)

    async def _tell(self, view: Board, said: Sequence[Line]) -> str:
        """Shows the view, says the lines, and returns the key's name. Undo and Redo raise."""
        with self._game.telling():
            if view.goes_on:
                linger = TO_SEE_THE_DICE + TO_UNDO * view.can_undo
                touch = await self._table.ask_briefly(view, *said, linger=linger)
            else:
                can_roll = any(key.name == "chance" for key in view.keys)  # by any button too
                touch = await self._table.ask(view, *said, buttons=[UNCLAIMED] * can_roll)
        self._heard = 0
        if touch in (CoopAct.UNDO, CoopAct.REDO):
            raise _UndoOrRedo(touch)
        if isinstance(touch, OnKey):
            return touch.name
        return view.keys[0].name if view.goes_on else "chance"

    async def _grant(self, wish: Wish) -> None:
        game, state = self._game, self._game.state
        due = None if wish else chance.due(state)
        if isinstance(wish, moves.Correct):
            game.play(wish)
        elif isinstance(wish, int) or due in _DICE:
            await (self._enter_dice if game.setup.by_hand else self._roll)(wish)
        elif not (due is moves.Draw and game.setup.cards_by_hand):  # the next step asks for that
            game.play(luck.move_for(game, wish, self._rng))

    async def _enter_dice(self, intent: Intent) -> None:
        view = self._board(can_undo=False)
        if move := await enter_dice(self._table, view, self._game.state, intent):
            self._game.play(move)

    async def _roll(self, intent: Intent) -> None:
        view, step = self._board(can_undo=False), self._game.state.step
        move = luck.move_for(self._game, intent, self._rng)
        self._game.play(move)
        faces = (move.sky,) if isinstance(move, moves.Weather) else self._faces(move)
        dice = tuple(map(Die, faces))
        moving = [intent] if isinstance(intent, int) else range(1, len(dice) + 1)
        await animate_roll(self._table, lambda dice: replace(view, dice=dice), dice, moving)
        is_weather = isinstance(move, moves.Weather)
        if is_weather or step is Step.ESCAPE_ROLL:  # the next screen won't show these
            self._table.show(replace(view, dice=dice))
            await self._table.wait(TO_SEE_THE_DICE * (1 if is_weather else 2))

    def _faces(self, move: Move) -> tuple[Face, ...]:
        return move.faces if isinstance(move, moves.Roll) else self._game.state.hand.faces

    async def _tell_any_scenes(self) -> None:
        """Tells each scene in the untold news.

        What comes after the last of them waits for the map.
        """
        teller = scenes.Scenes(self._game.state, self._called)
        while (scene := teller.first_in(self._untold()))[0]:
            moments, told = scene
            for moment in moments:
                view = replace(moment.view, can_undo=moment.view.waits and self._entries.can_undo)
                touch = await scenes.tell(self._table, moment._replace(view=view))
                if touch is CoopAct.UNDO:
                    raise _UndoOrRedo(touch)
            self._heard += told

    async def _ending(self) -> Touch:
        state = self._game.state
        await self._tell_any_scenes()
        said = self._lines(self._untold())
        if state.aboard and self._untold():
            for moment in scenes.Scenes(state, self._called).role_cards():
                if await scenes.tell(self._table, moment._replace(said=[*said, *moment.said])):
                    break
                said = []
        act = await ending(self._table, self._game, said[-2:], can_undo=self._entries.can_undo)
        if act is CoopAct.UNDO:
            raise _UndoOrRedo(act)
        self._game.close()
        return act

    def _board(self, *, can_undo: bool = True) -> Board:
        states = self._game.states
        # What has happened in this phase, or on the way into it.
        since = [
            s for s in states[-12:] if (s.round, s.phase) == (states[-1].round, states[-1].phase)
        ]
        notes = [line.text for line in self._lines(news.to_tell(since)[-NOTES_SHOWN:])]
        view = board(states[-1], self._seats, len(states) - 1, notes)
        if not can_undo:
            return view
        return replace(view, can_undo=self._entries.can_undo, can_redo=self._entries.can_redo)

    def _untold(self) -> list[News]:
        return news.to_tell(self._game.untold_states)[self._heard :]

    def _lines(self, told: Iterable[News]) -> list[Line]:
        return [lines.tell(one, self._game.state, self._called) for one in told]

    def _to_say(self) -> list[Line]:
        game, untold = self._game, self._untold()
        said, self._taken_back = [*self._taken_back, *self._lines(untold)], []
        if not game.is_saved and not self._has_warned:
            self._has_warned = True
            said.insert(0, NOT_SAVED.line())
        if game.state.step is Step.WEATHER and len(game.states) == 2:
            said.insert(0, lines.OPENING.line())
        return said + news.after_the_news(game, untold, self._called)
