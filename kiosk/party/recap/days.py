"""The pages of a day: its event, each vote, lot, burning and departure, and the finale."""

from collections import Counter
from typing import NamedTuple

from kiosk.language.messages import Message, Plural, _, joined
from kiosk.party import rules
from kiosk.party.recap import lines
from kiosk.party.recap.facts import Accusations, Standing, standing, time_of
from kiosk.party.recap.storyteller import MOST_NAMES, Passage, Storyteller, arrows
from kiosk.party.rules import Phase, Radio, State, Vote
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.text import radio
from kiosk.party.text.roles import mask_of, torch
from kiosk.party.text.roles.role_text import Mask
from kiosk.party.views.common import Arrow
from kiosk.voice.phrases import Line

_CANDIDATES_TOLD = 2


class _Details(NamedTuple):
    """The words under a player's name, for each way in which their side can come out."""

    left: Message
    lot_fell: Message
    burnt: Message
    tested: Plural


_INNOCENT = _Details(
    _("left, and was innocent"),
    _("fell on {name}: innocent"),
    _("burnt, and was innocent"),
    Plural("{n} vote, and innocent", "{n} votes, and innocent"),
)
_INFECTED = _Details(
    _("left, and was infected"),
    _("fell on {name}: infected"),
    _("burnt, and was infected"),
    Plural("{n} vote, and infected", "{n} votes, and infected"),
)
_CAUGHT = Plural("{n} caught", "{n} caught")
_CLEARED = Plural("{n} tested clean", "{n} tested clean")


def vote(tell: Storyteller, before: State, move: Vote, after: State, *, is_first: bool) -> Passage:
    """Tells of a vote, which `is_first` of its day or not."""
    is_runoff = before.phase is Phase.RUNOFF
    opening = [] if is_first else [tell.line(lines.THE_RUNOFF if is_runoff else lines.VOTED_AGAIN)]
    counts = Counter(sorted(move.ballots.values())).most_common(_CANDIDATES_TOLD)
    tally = [_voted_for(tell, move, seat) for seat, _ballots in counts]
    undecided = _undecided(tell, before, move)
    title = _("DAY {day}: THE VOTE") if is_first else _("DAY {day}: ANOTHER VOTE")
    title = _("DAY {day}: THE RUNOFF") if is_runoff else title
    eyebrow, drawn = title.fill(day=before.day), arrows(move.ballots, before)
    if not after.tested:
        sure = _("{names} to be tested", names=tell.named(after.chosen)) if after.chosen else ""
        headline = _("A tie") if rules.rank(before, move.ballots).tied else _("No test")
        headline = headline if counts else _("No ballots")
        view = tell.page(before, eyebrow, headline, sure, drawn, after.chosen)
        return Passage(view, [*opening, *tally, *undecided])
    if len(after.tested) == 1 and not before.chosen and not undecided:
        seat, ballots = counts[0]
        gist = [tally[0], *_one_result(tell, before, seat)]
        said = [*gist, *tally[1:]]
        detail: str = _details(before, seat).tested.choose(ballots).fill(n=ballots)
    else:
        gist, detail = _results(tell, before, after)
        caught = [seat for seat in after.tested if seat in before.infected]
        said = [*tally, *undecided, gist[0], *tell.roll_call(caught), *gist[1:]]
    view = tell.page_about(after.tested, before, eyebrow, detail, drawn)
    said = [*opening, *said, *_spare(tell, before, after)]
    return Passage(view, said, None, gist, _interest(before, after))


def lot(tell: Storyteller, before: State, seat: int, after: State) -> Passage:
    detail = _details(before, seat).lot_fell.fill(name=tell.named([seat]))
    gist = [tell.line(lines.LOT_FELL, whom=[seat]), *_one_result(tell, before, seat)]
    view = tell.page(after, _("DAY {day}", day=before.day), _("The lot"), detail)
    return Passage(view, [*gist, *_spare(tell, before, after)], None, gist, 55)


def burning(tell: Storyteller, before: State, seat: int) -> Passage:
    """Tells of a burning.

    It is never one of the best moments, since its role's own page tells it.
    """
    bearer = before.holders[TORCH]
    eyebrow, detail = torch.RECAP_EYEBROW.fill(day=before.day), _details(before, seat).burnt
    view = tell.page_about([seat], before, eyebrow, detail, arrows({bearer: seat}, before))
    return Passage(view, [tell.line(torch.BURNT, [bearer], [seat]), what_burnt(tell, before, seat)])


def what_burnt(tell: Storyteller, state: State, seat: int) -> Line:
    if unmasking := tell.unmask(state, [seat]):
        return unmasking[0]
    return tell.line(lines.BURNT_INFECTED if seat in state.turned else lines.BURNT_INNOCENT)


def event(tell: Storyteller, move: Radio, state: State) -> Passage | None:
    if not (text := radio.EVENTS.get(move.event)):
        return None
    said, names = [tell.line(text.recap, whom=move.seats)], tell.named(move.seats)
    if culprits := sorted(state.infected.intersection(move.seats)):
        said.append(tell.line(radio.TRACKS_MEANT, whom=culprits))
    else:
        said += tell.unmask(state, move.seats)
    eyebrow = _("DAY {day}: THE RADIO", day=state.day)
    detail = text.recap_detail.fill(name=names, names=names)
    view = tell.page(state, eyebrow, text.title, detail, lit=move.seats)
    return Passage(view, said, None, said, 50 if move.seats else 15)


def departure(tell: Storyteller, before: State, seat: int, after: State) -> Passage:
    is_night, number = time_of(before)
    eyebrow = _("NIGHT {night}", night=number) if is_night else _("DAY {day}", day=number)
    view = tell.page_about([seat], after, eyebrow, _details(before, seat).left)
    return Passage(view, [tell.line(lines.LEFT, [seat])])


def finale(tell: Storyteller, held: Accusations) -> Passage:
    accuser, last = [held.accuser], held.accused[-1]
    said = [tell.name_or_count(lines.ACCUSED, lines.ACCUSED_MANY, held.accused, accuser)]
    if last in held.after.turned:
        said.append(tell.line(lines.NO_MISTAKE))
        detail = _("made no mistake")
    else:
        said.append(tell.line(lines.THE_MISTAKE, whom=[last]))
        detail = _("was wrong about {name}", name=tell.named([last]))
    said += tell.unmask(held.after, [held.accuser, last])
    drawn = tuple(Arrow(held.accuser, seat) for seat in held.accused)
    view = tell.page_about(accuser, held.after, _("THE FINALE"), detail, drawn)
    return Passage(view, said, None, said, 90)


def _voted_for(tell: Storyteller, move: Vote, seat: int) -> Line:
    voters = [voter for voter, named in sorted(move.ballots.items()) if named == seat]
    phrase = lines.VOTED_FOR if len(voters) <= MOST_NAMES else lines.MANY_VOTED_FOR
    return tell.line(phrase, voters, [seat], len(voters))


def _undecided(tell: Storyteller, before: State, move: Vote) -> list[Line]:
    if not move.ballots:
        return [tell.line(lines.NO_BALLOTS)]
    chosen, tied = rules.rank(before, move.ballots)
    if not (chosen or tied):
        return [tell.line(lines.ALL_STRAY)]
    phrase = lines.TIE_FOR_THE_REST if chosen or before.chosen else lines.A_TIE
    return [tell.line(phrase, n=before.places - len(chosen))] if tied else []


def _details(state: State, seat: int) -> _Details | Mask:
    if standing(state, seat) is Standing.TRAITOR:
        return mask_of(state, seat)
    return _INFECTED if seat in state.turned else _INNOCENT


def _one_result(tell: Storyteller, before: State, seat: int) -> list[Line]:
    """Says how a test came out, after a line that ends with the player's name."""
    if standing(before, seat) is Standing.TRAITOR:
        return [tell.line(mask_of(before, seat).fooled_the_test)]
    return [tell.line(lines.A_CATCH if seat in before.turned else lines.A_MISS)]


def _results(tell: Storyteller, before: State, after: State) -> tuple[list[Line], str]:
    said, details = [], []
    if caught := [seat for seat in after.tested if seat in before.infected]:
        said.append(tell.name_or_count(lines.CAUGHT, lines.CAUGHT_MANY, caught))
        details.append(_CAUGHT.choose(len(caught)).fill(n=len(caught)))
    if clean := [seat for seat in after.tested if seat not in caught]:
        said.append(tell.name_or_count(lines.CLEARED, lines.CLEARED_MANY, clean))
        said += tell.unmask(before, clean if len(clean) <= MOST_NAMES else ())
        details.append(_CLEARED.choose(len(clean)).fill(n=len(clean)))
    return said, joined("; ", details)


def _spare(tell: Storyteller, before: State, after: State) -> list[Line]:
    was_found = before.has_found_a_spare and not after.has_found_a_spare
    is_used = was_found or after.spare_tests < before.spare_tests
    return [tell.line(lines.SPARE_USED)] if is_used else []


def _interest(before: State, after: State) -> int:
    caught = before.infected.intersection(after.tested)
    if after.winner:
        return 85
    if caught.intersection(before.first_infected):
        return 75
    if any(standing(before, seat) is Standing.TRAITOR for seat in after.tested):
        return 60
    return min(40 + 5 * len(caught) + 15 * before.last_chance, 70) if caught else 25
