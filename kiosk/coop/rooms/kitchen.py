"""The kitchen's words, picture and worth."""

from kiosk.coop.pieces import Room
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.state import Count, State
from kiosk.coop.views import Gauge, Pip
from kiosk.engine.emblems import outline
from kiosk.language.messages import _, _n, joined


class KitchenGuide(RoomGuide):
    room = Room.KITCHEN
    name, mid_line = _("Kitchen"), _("kitchen")
    is_vital = is_a_detour = True
    picture = (  # a pot
        outline("-10,-1 10,-1 10,1 7.5,1 7.5,7 5.5,9 -5.5,9 -7.5,7 -7.5,1 -10,1"),
        outline("-7.5,-2 -4,-5 -1.2,-5 -1.2,-7 1.2,-7 1.2,-5 4,-5 7.5,-2"),
    )

    def why_go(self, numbers: Numbers) -> str:
        if (relief := numbers.meal_relief) == 1:
            return _("A hot meal saves food, and holds the Threat back.")
        if relief:
            return _("A hot meal saves food, and sends the Threat back {n}.", n=relief)
        return _("A hot meal saves food.")

    def gauges(self, state: State) -> list[Gauge]:
        return [Gauge(Pip.MEAL, _meals(state), 1), Gauge(Pip.TIN, state[Count.PANTRY])]

    def status(self, state: State) -> str:
        meals = _n("{n} hot meal", "{n} hot meals", _meals(state))
        return joined(", ", [meals, _("{n} food in tins", n=state[Count.PANTRY])])

    def action(self, n: int) -> str:
        return _("Cook {n} food", n=n)

    def loss(self, numbers: Numbers, times: int = 1) -> str:
        return _("{n} food is lost.", n=times * numbers.food_spoiled)

    def need(self, appraisal: Appraisal) -> Need:
        meal = max(appraisal.state.numbers.cooked_meal, 1)
        worth = appraisal.weights.meal * (1 if appraisal.state[Count.COOKED] < meal else 0.3)
        return Need(worth / meal, meal * 1.4)


def _meals(state: State) -> int:
    return state[Count.COOKED] // max(state.numbers.cooked_meal, 1)
