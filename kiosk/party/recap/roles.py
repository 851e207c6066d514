"""The page of each role: who held it, and what came of it."""

from collections.abc import Sequence

from kiosk.language.messages import _, joined
from kiosk.party.recap import days, lines
from kiosk.party.recap.facts import Night
from kiosk.party.recap.storyteller import Passage, Storyteller
from kiosk.party.rules import State
from kiosk.party.text.roles import mask_of
from kiosk.party.text.roles.role_text import RoleText
from kiosk.party.views.common import Arrow
from kiosk.voice.phrases import Line


def holder(tell: Storyteller, text: RoleText, nights: Sequence[Night], end: State) -> Passage:
    seat = end.holders[text.role]
    deeds = text.deeds(seat, [night.after for night in nights], end, tell.named)
    told = [tell.say(deeds.said)]
    if deeds.exposed:
        told.append(days.what_burnt(tell, end, deeds.exposed))
    turned, detail = _turned(tell, seat, nights, end)
    drawn = tuple(Arrow(seat, other) for other in deeds.done_to if other != seat)
    detail = joined("; ", [detail, deeds.detail])
    view = tell.page(end, text.eyebrow, tell.named([seat]), detail, drawn, lit=[seat])
    said = [*told, *turned]
    return Passage(view, said, gist=said if text.turning_is_news else told)


def _turned(
    tell: Storyteller, seat: int, nights: Sequence[Night], end: State
) -> tuple[list[Line], str]:
    if seat in end.first_infected:
        return [tell.line(lines.TURNED_FIRST, [seat])], _("infected from the start")
    for night in nights:
        if seat in night.taken:
            number = night.before.day + 1
            is_masked = seat in end.traitors
            phrase = mask_of(end, seat).truly_turned if is_masked else lines.TURNED_LATER
            said = tell.line(phrase, [seat], n=number)
            return [said], _("infected on night {night}", night=number)
    return [], ""
