"""The laboratory's words, picture and worth."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import Count, State
from kiosk.engine.emblems import outline
from kiosk.language.messages import _, _n


class LaboratoryGuide(RoomGuide):
    room = Room.LABORATORY
    name, mid_line = _("Laboratory"), _("laboratory")
    purpose = _("Draw from the bag. Each blood token is a test.")
    caption = _("blood for tests")
    picture = (  # a flask
        outline("-3.5,-10 3.5,-10 3.5,-8.5 2.5,-8.5 2.5,-3 8.5,7 7.5,9 -7.5,9 -8.5,7 -2.5,-3")
        + outline("-2.5,-8.5 -3.5,-8.5"),
        outline("-1.2,-8 1.2,-8 1.2,-2.6 4,2 -4,2 -1.2,-2.6"),
    )

    def status(self, state: State) -> str:
        return _("{n} in the bag", n=len(state.secrets.bag))

    def action(self, n: int) -> str:
        return _n("Draw {n} token", "Draw {n} tokens", n)

    def loss(self, numbers: Numbers, times: int = 1) -> str:
        return _n("{n} token is lost.", "{n} tokens are lost.", times)

    def need(self, appraisal: Appraisal) -> Need:
        tests = len(appraisal.in_doubt) + 1 - appraisal.state[Count.BLOOD]
        tokens = 2.5 * max(tests, 0)  # two in five are blood
        return Need(appraisal.weights.token / appraisal.state.numbers.tokens_drawn, tokens)
