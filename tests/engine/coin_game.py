"""A whole game in one file: a coin is tossed until it shows heads."""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from kiosk.engine import record
from kiosk.engine.forms import JSON, required
from kiosk.engine.game import Game
from kiosk.engine.spec import GamePlugin, GameSpec, Players, Summary, may_start_anew
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Offer, View
from kiosk.errors import BadInput
from kiosk.language.messages import _
from kiosk.menus.views import Home
from kiosk.screens.backend.sheet import draw
from kiosk.screens.geometry import Rect
from kiosk.screens.widgets import Button, button, headline
from kiosk.voice.phrases import Phrase

TOSS_IT = Phrase(_("Toss the coin."))
HEADS = Phrase(_("Heads, at the {nth} toss."))


class Rulebook:
    """A move is whether the coin shows heads, and the state is the moves so far."""

    def start(self, header):
        return ()

    def apply(self, tosses, is_heads):
        if any(tosses):
            raise BadInput("the game is over")
        return (*tosses, is_heads)

    def read_move(self, fields):
        return JSON.read(bool, required(fields, "heads"), "heads")

    def write_move(self, is_heads):
        return {"heads": is_heads}

    def summary(self, tosses):
        return {"tosses": len(tosses)}

    def story(self, played):
        return ["Heads" if is_heads else "Tails" for is_heads in played.moves]


@dataclass(frozen=True)
class NoSetup:
    pass


class CoinGame(Game):
    rulebook = Rulebook()
    setup_type = NoSetup


class Coin(View):
    tosses: tuple[bool, ...]


@draw.register
def _coin(view: Coin, sheet):
    headline(sheet, _("Tosses: {count}", count=len(view.tosses)), 120)
    button(sheet, Rect(300, 260, 200, 80), Button(_("Go on"), Act.GO, is_next=True))


class CoinPlugin(GamePlugin):
    game_type = CoinGame
    sides: ClassVar = {}

    async def start(self, table, store, rng, offer):
        if await may_start_anew(table, CoinGame.unfinished(store, record.header("coin"))):
            await self._host(table, rng, CoinGame.new(store, record.header("coin"), NoSetup()))

    async def resume(self, table, store, rng, stored):
        await self._host(table, rng, CoinGame(store, stored))

    async def _host(self, table, rng, game):
        while not any(game.state):
            await table.ask(Coin(game.state), TOSS_IT.line())
            with game.telling():
                game.play(rng.random() < 0.5)
        game.close()
        await table.ask(Coin(game.state), HEADS.line(n=len(game.state)))

    def describe(self, store, stored):
        return _("Tosses: {count}", count=len(CoinGame(store, stored).known))

    def summarise(self, store, stored):
        return Summary(_("Coin"), self.describe(store, stored))

    def every_line(self, numbers):
        return [*TOSS_IT.every_line(), *HEADS.every_line(numbers)]

    def seat_bots(self, demo):
        def see(view):
            if isinstance(view, Home | Coin):
                key = OnItem(view.games.index(COIN.offers[0])) if isinstance(view, Home) else Act.GO
                touch = partial(demo.hands.touch, key)
                demo.clock.call_at(demo.clock.time() + 3, touch)

        return see

    def result_shown(self, view):
        return "heads" if isinstance(view, Coin) and any(view.tosses) else None


COIN = GameSpec(
    name="coin",
    offers=(Offer("coin", _("Coin"), _("Toss until heads")),),
    players=Players(least=1, usual=1, most=1),
    screens=__name__,
    load=lambda: CoinPlugin,
)
