"""Simulated guests who have phones. They learn their secrets from what those are sent."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from kiosk.engine.clock import Clock
from kiosk.engine.spec import Hands, Handsets
from kiosk.engine.touches import Act, Touch
from kiosk.engine.views import View
from kiosk.party.bots.guests import Guests, Minds
from kiosk.party.settings import Mode
from kiosk.party.views.channels import PhoneBallots, PhoneNight, Secret
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Talk
from kiosk.party.views.lobby import Invitation, Seating

TO_ANSWER = 3.0  # seconds
TO_TALK = 10.0

Json = Mapping[str, Any]


class PhoneGuests(Guests):
    def __init__(
        self,
        handsets: Handsets,
        clock: Clock,
        hands: Hands,
        minds: Minds,
        names: Sequence[str],
        errands: Iterable[tuple[type[View], Touch]] = (),
        mode: Mode | None = None,
    ) -> None:
        super().__init__(clock, hands, minds, names, errands, mode)
        self.with_phones = set(names)
        self._handsets = handsets
        self._joined = 0
        self._is_asked = False

    def see(self, view: View) -> None:
        is_new_scene = view.scene != self._view.scene
        super().see(view)
        if (
            isinstance(view, Invitation)
            and view.url
            and self._joined == len(view.ring.seats) < len(self._names)
        ):
            self._after(1, partial(self._handsets.join, view.url, self._names[self._joined]))
            self._joined += 1
        elif isinstance(view, PhoneBallots):
            is_open = view.seconds_left is not None
            if is_open and (is_new_scene or not self._is_asked):
                self._everyone(TO_ANSWER, self._cast)
            self._is_asked = is_open
        elif is_new_scene and isinstance(view, PhoneNight):
            self._everyone(TO_ANSWER, self._at_night)
        elif (
            is_new_scene
            and isinstance(view, Talk)
            and not self._has_errand(view)
            and not self._to_burn
        ):
            self._everyone(TO_TALK, lambda seat, shown: {"is_on": True})

    def _touch_before_a_game(self, view: View) -> Touch | None:
        match view:
            case Seating(ring=ring) if not self._joined:
                return PartyAct.CLEAR if ring.seats else PartyAct.PHONES
            case Invitation(on_phones=on_phones):
                return Act.GO if len(on_phones) == len(self._names) else None
        return super()._touch_before_a_game(view)

    def _everyone(self, delay: float, decide: Callable[[int, Json], Json | None]) -> None:
        def if_asked(seat: int, shown: Json) -> Json | None:
            is_open = shown["question"] and not shown["answer"]["is_cast"]
            return decide(seat, shown) if is_open else None

        def reach_for_them() -> None:
            if self._view.scene == scene:
                for seat in self._ring.living:
                    if (name := self._ring[seat].name) in self.with_phones:
                        self._handsets.use(name, partial(if_asked, seat))

        scene = self._view.scene
        self._after(delay, reach_for_them)

    def _cast(self, seat: int, shown: Json) -> Json:
        named = self._vote().get(seat)
        return {"picks": [named] if named else [], "is_cast": True}

    def _at_night(self, seat: int, shown: Json) -> Json | None:
        card = shown["card"]
        self._minds.feel(seat, infected=says_infected(card))
        if not shown["choices"]:
            return {"has_looked": True}
        if says_infected(card):
            listed = card["lines"][-1]  # of their allies, if they have any
            allies = [s.number for s in self._ring.seats if re.search(_word(s.name), listed)]
            self._minds.meet(seat, allies)
        picks = self._minds.night_picks(seat, self._ring.living, shown["picks"])
        return {"picks": [pick for pick in picks if pick != seat]} if picks else None


def says_infected(card: Json) -> bool:
    """A traitor's card has the same face, but another title."""
    return bool(card["is_infected"]) and card["title"] != Secret(False, is_a_traitor=True).side


def _word(name: str) -> str:
    return rf"(?<!\w){re.escape(name)}(?!\w)"
