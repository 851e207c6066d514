"""The laboratory's words, picture and worth."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import Count, State
from kiosk.coop.views import Gauge, Pip
from kiosk.engine.emblems import outline
from kiosk.language.messages import _, _n, joined


class LaboratoryGuide(RoomGuide):
    room = Room.LABORATORY
    name, mid_line = _("Laboratory"), _("laboratory")
    purpose = _("Draw from the bag. Each blood token is a test.")
    picture = (  # a flask
        outline("-3.5,-10 3.5,-10 3.5,-8.5 2.5,-8.5 2.5,-3 8.5,7 7.5,9 -7.5,9 -8.5,7 -2.5,-3")
        + outline("-2.5,-8.5 -3.5,-8.5"),
        outline("-1.2,-8 1.2,-8 1.2,-2.6 4,2 -4,2 -1.2,-2.6"),
    )

    def gauges(self, state: State) -> list[Gauge]:
        return [Gauge(Pip.BLOOD, state[Count.BLOOD], 1)]

    def status(self, state: State) -> str:
        blood, bag = state[Count.BLOOD], len(state.secrets.bag)
        return joined(", ", [_("Blood {n}", n=blood), _("{n} in the bag", n=bag)])

    def action(self, n: int) -> str:
        return _n("Draw {n} token", "Draw {n} tokens", n)

    def loss(self, numbers: Numbers, times: int = 1) -> str:
        return _n("{n} token is lost.", "{n} tokens are lost.", times)

    def need(self, appraisal: Appraisal) -> Need:
        state = appraisal.state
        tests = min(len(appraisal.in_doubt), state.numbers.blood_tests + 1) + 1 - state[Count.BLOOD]
        tokens = 2.5 * max(tests, 0)  # two in five are blood
        return Need(appraisal.weights.token / state.numbers.tokens_drawn, tokens)
