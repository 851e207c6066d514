"""The page of each role: who held it, and what came of it."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from kiosk.language.messages import _, _n, joined
from kiosk.party.recap import days, lines
from kiosk.party.recap.facts import Night
from kiosk.party.recap.storyteller import Passage, Storyteller
from kiosk.party.rules import Role, State
from kiosk.party.views.common import Arrow
from kiosk.voice.phrases import Line


class _Deeds(NamedTuple):
    eyebrow: str
    detail: str
    said: Sequence[Line]
    done_to: Sequence[int] = ()


def holder(tell: Storyteller, role: Role, nights: Sequence[Night], end: State) -> Passage:
    seat = end.holders[role]
    deeds = _deeds(tell, role, nights, end)
    turned, detail = _turned(tell, seat, nights, end)
    drawn = tuple(Arrow(seat, other) for other in deeds.done_to if other != seat)
    detail = joined("; ", [detail, deeds.detail])
    view = tell.page(end, deeds.eyebrow, tell.named([seat]), detail, drawn, lit=[seat])
    said = [*deeds.said, *turned]
    return Passage(view, said, gist=said if role is Role.MEDIC else deeds.said)


def _deeds(tell: Storyteller, role: Role, nights: Sequence[Night], end: State) -> _Deeds:
    who = [end.holders[role]]
    match role:
        case Role.MEDIC:
            return _medic(tell, who, nights)
        case Role.WATCH:
            return _watch(tell, who, nights)
        case Role.SYMPATHISER:
            said = [tell.line(lines.UNMASKED, who)]
            return _Deeds(_("THE SYMPATHISER"), _("on the infected's side"), said)
        case Role.TORCH:
            return _torch(tell, who, end)
        case _:
            assert_never(role)


def _medic(tell: Storyteller, who: Sequence[int], nights: Sequence[Night]) -> _Deeds:
    found = sorted({n.patient for n in nights if n.patient and n.patient in n.after.turned})
    if not found:
        said = tell.line(lines.MEDIC_FOUND_NONE, who)
        return _Deeds(_("THE MEDIC"), _("found no infection"), [said])
    said = tell.name_or_count(lines.MEDIC_FOUND, lines.MEDIC_FOUND_MANY, found, who)
    detail = _n("found {n} infected", "found {n} infected", len(found))
    return _Deeds(_("THE MEDIC"), detail, [said], found)


def _watch(tell: Storyteller, who: Sequence[int], nights: Sequence[Night]) -> _Deeds:
    saved = [night.saved for night in nights if night.saved]
    if not saved:
        said = tell.line(lines.WATCH_SAVED_NONE, who)
        return _Deeds(_("THE WATCH"), _("stopped no attack"), [said])
    phrase = lines.WATCH_SAVED if len(saved) == 1 else lines.WATCH_SAVED_MANY
    detail = _n("stopped {n} attack", "stopped {n} attacks", len(saved))
    said = tell.line(phrase, who, saved, len(saved))
    return _Deeds(_("THE WATCH"), detail, [said], sorted(set(saved)))


def _torch(tell: Storyteller, who: Sequence[int], end: State) -> _Deeds:
    if not end.burnt:
        return _Deeds(_("THE TORCH"), _("never lit it"), [tell.line(lines.TORCH_UNLIT, who)])
    said = [tell.line(lines.TORCH_BURNT, who, [end.burnt]), days.what_burnt(tell, end, end.burnt)]
    return _Deeds(
        _("THE TORCH"), _("burnt {name}", name=tell.named([end.burnt])), said, [end.burnt]
    )


def _turned(
    tell: Storyteller, seat: int, nights: Sequence[Night], end: State
) -> tuple[list[Line], str]:
    if seat in end.first_infected:
        return [tell.line(lines.TURNED_FIRST, [seat])], _("infected from the start")
    for night in nights:
        if seat in night.taken:
            number = night.before.day + 1
            is_a_friend = end.role(seat) is Role.SYMPATHISER
            phrase = lines.TRULY_TURNED if is_a_friend else lines.TURNED_LATER
            said = tell.line(phrase, [seat], n=number)
            return [said], _("infected on night {night}", night=number)
    return [], ""
