"""A remark at the start of a round, to prompt planning. It never depends on a role card."""

from kiosk.coop.rules.alien import threat
from kiosk.coop.rules.rooms import WAYS_OUT
from kiosk.coop.rules.state import Count, State
from kiosk.coop.text import cast, lines
from kiosk.voice.phrases import Line


def remark(state: State) -> list[Line]:
    """Returns a remark for this round, if there is one.

    Three subjects rotate, and so do the wordings of each, so that none is soon repeated.
    """
    turn, subject = divmod(state.round - 2, 3)
    if state.round < 2 or not state.living:
        return []
    if subject == 0:
        untested = sum(not state.character(who).tested_in for who in state.living)
        return [lines.UNTESTED.line(turn, untested)] if untested and not state.is_companion else []
    if subject == 1:
        nearest = max(state.living, key=lambda who: state.character(who).cube)
        steps = max(threat.steps_to_threat(state, nearest), 0)
        who = cast.called(state, nearest)
        if turn % 3 == 1 and steps:
            return [lines.TO_SPARE.line(n=steps - threat.contact_would_turn(state), who=who)]
        return [lines.NEAREST_THE_THREAT.line(turn // 2, steps, who=who)]
    is_coming = state.sos and state[Count.RESCUE_FUEL]
    if state.is_companion or is_coming:  # the companion tracks no damage
        return []
    nearest_way = min(WAYS_OUT.values(), key=lambda way: way.jobs_left(state))
    room, damage = nearest_way.room, state[nearest_way.damage]
    return [lines.NEAREST_ESCAPE.line(turn, damage, what=lines.things(room))] if damage else []
