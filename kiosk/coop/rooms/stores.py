"""The armory's and the warehouse's words, pictures and worth."""

from kiosk.coop.pieces import Item, Room, Way
from kiosk.coop.rooms.guide import Appraisal, Need, RoomGuide
from kiosk.coop.rules.alien import strikes
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms import STORES
from kiosk.coop.rules.state import Count, State
from kiosk.coop.views import Gauge, Pip
from kiosk.engine.emblems import outline
from kiosk.language.messages import _, _n, joined


class _StoresGuide(RoomGuide):
    def gauges(self, state: State) -> list[Gauge]:
        return [Gauge(Pip.CARD, len(STORES[self.room].deck(state)))]

    def loss(self, numbers: Numbers, times: int = 1) -> str:
        return _n("{n} card is lost.", "{n} cards are lost.", times)


class ArmoryGuide(_StoresGuide):
    room = Room.ARMORY
    name, mid_line = _("Armory"), _("armory")
    purpose = _("A weapon fights the Alien, and spares its holder suspicion.")
    is_a_detour = True
    picture = (  # two rifles on a rack
        outline("-10,-6 -5,-7 10,-7 10,-6 1,-5.4 1,-4.4 -4,-4.4 -9.5,-2"),
        outline("-10,2 -5,1 10,1 10,2 1,2.6 1,3.6 -4,3.6 -9.5,6"),
        outline("-10,8 10,8 10,9.5 -10,9.5"),
    )

    def status(self, state: State) -> str:
        return _n("{n} weapon", "{n} weapons", len(state.secrets.weapons))

    def action(self, n: int) -> str:
        return _n("Take {n} weapon", "Take {n} weapons", n)

    def need(self, appraisal: Appraisal) -> Need:
        state, weights = appraisal.state, appraisal.weights
        unarmed = sum(not strikes.is_armed(state, who) for who in state.living)
        worth = weights.weapon_once_exposed if state.strength else weights.weapon
        return Need(worth * (1 + unarmed) / (1 + len(state.living)), 2)


class WarehouseGuide(_StoresGuide):
    room = Room.WAREHOUSE
    name, mid_line = _("Warehouse"), _("warehouse")
    purpose = _("Keys, torches and spare parts are here.")
    picture = (  # crates
        *(outline("-10,0 -0.5,0 -0.5,9 -10,9"), outline("-8,2 -2.5,2 -8,7")),
        *(outline("0.5,0 10,0 10,9 0.5,9"), outline("2.5,2 8,2 2.5,7")),
        *(outline("-5,-10 4.5,-10 4.5,-1 -5,-1"), outline("-3,-8 2.5,-8 -3,-3")),
    )

    def gauges(self, state: State) -> list[Gauge]:
        return [*super().gauges(state), Gauge(Pip.FUEL, state[Count.WAREHOUSE_FUEL])]

    def status(self, state: State) -> str:
        items = _n("{n} item", "{n} items", len(state.secrets.depot))
        return joined(", ", [items, _("{n} fuel", n=state[Count.WAREHOUSE_FUEL])])

    def action(self, n: int) -> str:
        return _n("Take {n} item", "Take {n} items", n)

    def need(self, appraisal: Appraisal) -> Need:
        wants_keys = appraisal.way is not Way.RESCUE and not appraisal.state.holders(Item.KEYS)
        return Need(appraisal.weights.keys, 2) if wants_keys else Need(appraisal.weights.item, 1)
