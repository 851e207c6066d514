"""The page of each night's attacks."""

from kiosk.language.messages import _, _n
from kiosk.party.recap import lines
from kiosk.party.recap.facts import Night
from kiosk.party.recap.storyteller import MOST_NAMES, Passage, Storyteller
from kiosk.party.text.roles import in_play, watch
from kiosk.party.views.common import Arrow
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line


def attacks(tell: Storyteller, night: Night) -> Passage:
    taken = _taken(tell, night)
    saved = [tell.line(watch.SAVED, whom=[night.after.saved])] if night.after.saved else []
    said = [*taken[:1], *tell.roll_call(night.taken), *taken[1:], *saved]
    for text in in_play(night.after.options):
        said += map(tell.say, text.of_a_night(night.after))
    arrows = tuple(
        Arrow(seat, victim, by_infected=True)
        for victim in night.picks
        for seat in night.attackers(victim)
    )
    eyebrow = _("NIGHT {night}", night=night.before.day + 1)
    about = night.taken or tuple(night.picks)
    view = tell.page_about(about, night.after, eyebrow, _detail(tell, night), arrows)
    return Passage(view, said, Effect.HISS, [*taken, *saved], _interest(night))


def _taken(tell: Storyteller, night: Night) -> list[Line]:
    by_chance = [seat for seat in night.taken if night.was_by_chance(seat)]
    if len(night.taken) > MOST_NAMES:
        some = [tell.line(lines.CHANCE_TOOK_SOME, n=len(by_chance))] if by_chance else []
        return [tell.line(lines.TOOK_MANY, n=len(night.taken)), *some]
    said = []
    if others := [seat for seat in night.taken if seat not in by_chance]:
        takers = night.attackers(others[0])
        are_named = len(others) == 1 and 0 < len(takers) <= MOST_NAMES
        said.append(tell.line(lines.TOOK if are_named else lines.THEY_TOOK, takers, others))
    if by_chance:
        said.append(tell.line(lines.CHANCE_TOOK, whom=by_chance))
    return said


def _detail(tell: Storyteller, night: Night) -> str:
    if saved := night.after.saved:
        return watch.ALSO_SAVED.fill(name=tell.named([saved])) if night.taken else watch.ONLY_SAVED
    if by_chance := sum(map(night.was_by_chance, night.taken)):
        some = _n("taken, {n} by chance", "taken, {n} by chance", by_chance)
        return _("taken by chance") if by_chance == len(night.taken) else some
    if not all(map(night.attackers, night.taken)):
        return _("taken in the night")
    takers = sorted({seat for victim in night.taken for seat in night.attackers(victim)})
    return _("taken by {names}", names=tell.named(takers))


def _interest(night: Night) -> int:
    if not night.before.day:
        return 80
    if night.after.winner:
        return 70
    was_just_cleared = any(night.before.cleared.get(s) == night.before.day for s in night.taken)
    return 45 if was_just_cleared else 20
