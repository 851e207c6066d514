"""Dusk: all that a night needs while eyes are still open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kiosk.engine.touches import Act
from kiosk.language.messages import _, _n
from kiosk.party.channels import buzzers as signal
from kiosk.party.channels import drumming as victims
from kiosk.party.channels import phones as phone_night
from kiosk.party.channels import screen as lap
from kiosk.party.channels.drumming import Way
from kiosk.party.host.briefing import announce_the_levers, teach_role
from kiosk.party.host.day import open_vote as ballots
from kiosk.party.host.party import Party
from kiosk.party.rules import Phase
from kiosk.party.text import flavour, lines
from kiosk.party.text.roles import ROLES, in_play
from kiosk.party.views.channels import Purpose
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import BeforeNaming, Dusk, EyesShut
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

_NO_SOUND_WARNING = _(
    "There is no sound, so a night can't be run with eyes shut. "
    "Plug in a speaker, or have a non-player read out the captions."
)
_IN_THE_DARK = (
    *(lines.NIGHT_FALLS, lines.EYES_SHUT, lines.FIRST_WAKES),
    *(lines.INFECTED_WAKE, lines.INFECTED_SLEEP, lines.DAY_BREAKS, lines.EYES_OPEN),
    *(*lap.PHRASES, *signal.PHRASES, *victims.PHRASES, *phone_night.PHRASES),
)
_HOW_TO_CHOOSE = {
    Way.SWEEP: (lines.HOW_THEY_WAKE, lines.HOW_TO_SWEEP, lines.HOW_TO_COVER),
    Way.DRUM: (lines.HOW_THEY_WAKE, lines.HOW_TO_DRUM),
    Way.LAP: (lines.HOW_THEY_WAKE,),
}
EXPLANATIONS = (
    *(lines.HOW_THEY_WAKE, lines.HOW_TO_SWEEP, lines.HOW_TO_COVER, lines.HOW_TO_DRUM),
    *(
        lines.HOW_TO_LOOK,
        lines.HOLD_TO_SEE,
        lines.HOW_TO_FEEL,
        *(t.signal.lesson for t in ROLES.values() if t.signal),
    ),
    *(lines.BUTTONS_HIDDEN, lines.WHAT_THE_SIGNAL_MEANS),
    *(lines.HOW_TO_PICK, lines.HOW_TO_PEEK, lines.HOW_WITHOUT_A_PHONE),
)


class ChangeSeats(Exception):
    """Someone has come or gone before the game's first move."""


def tells_by_signal(party: Party) -> bool:
    """A buzzer can't name a role, so those are told on the screen."""
    has_roles_to_tell = bool(party.options.secret_roles) and not party.game.known.day
    return party.has_buzzers and not has_roles_to_tell and not party.on_phones


def chooses_at_dusk(party: Party) -> bool:
    """On the first night the infected know no more than the rest, so everyone can choose."""
    return not party.game.known.day and not tells_by_signal(party)


def how_to_choose(party: Party) -> Sequence[Phrase]:
    return [lines.HOW_TO_PICK] if party.on_phones else _HOW_TO_CHOOSE[victims.way(party)]


def how_sides_are_told(party: Party, *, by_signal: bool) -> Sequence[Phrase]:
    in_a_lap = [lines.HOW_TO_LOOK, *[lines.HOLD_TO_SEE] * party.have_buttons(party.at_the_box)]
    if party.on_phones:
        return [
            lines.HOW_TO_PEEK,
            *([lines.HOW_WITHOUT_A_PHONE, *in_a_lap] if party.at_the_box else []),
        ]
    if not by_signal:
        return in_a_lap
    return [lines.HOW_TO_FEEL, *(t.signal.lesson for t in in_play(party.options) if t.signal)]


async def dusk(party: Party, *, is_chosen: bool) -> dict[int, int]:
    """Returns once the table is ready, with the names that it was asked for."""
    game = party.game
    headline = _("Night {night}", night=game.known.day + 1)
    view = Dusk(party.ring(), headline, "", can_reseat=not game.has_begun)
    await _teach(party)
    await _before_any_night(party, view)
    said = [party.line(lines.NIGHT_AGAIN if party.night_has_begun else flavour.DUSK)]
    explained = [*how_sides_are_told(party, by_signal=tells_by_signal(party) and not is_chosen)]
    if not is_chosen and not chooses_at_dusk(party):
        explained[:0] = how_to_choose(party)
    if is_chosen or not (chooses_at_dusk(party) or game.state.phase is Phase.DUSK):
        await _until_ready(party, view, *said, *party.if_unheard(*explained))
        return {}
    await _ask_to_begin(party, headline, said)
    while True:
        names = await ballots.in_secret(party, Purpose.NAMING, party.present)
        count = _n(
            "{n} of {players} named someone.",
            "{n} of {players} named someone.",
            len(names),
            players=len(party.present),
        )
        view = replace(view, detail=count, can_reseat=False, can_name_again=True)
        if await _until_ready(party, view, *party.if_unheard(*explained)):
            return names


async def before_a_repeat(party: Party, *, by_signal: bool) -> None:
    view = Dusk(party.ring(), _("Sides again"), "")
    await _before_any_night(party, view)
    explained = party.if_unheard(*how_sides_are_told(party, by_signal=by_signal))
    await _until_ready(party, view, party.line(lines.BEFORE_REPEAT), *explained)


async def _teach(party: Party) -> None:
    if not party.game.known.day:
        await announce_the_levers(party)
    for text in in_play(party.options):
        if text.role.is_secret and text.taught_on_night == party.game.known.day + 1:
            await teach_role(party, text)


async def _ask_to_begin(party: Party, headline: str, said: list[Line]) -> None:
    if chooses_at_dusk(party):
        if not party.is_unheard(lines.PRACTICE_NIGHT):
            said += party.if_unheard(lines.UNLIKE_THE_PRACTICE)
        said.append(party.line(lines.NAME_A_VICTIM))
        if party.options.victims > 1:
            said.append(party.line(lines.CHANCE_TAKES_THE_REST))
        said += [party.line(t.first_naming[1]) for t in in_play(party.options) if t.first_naming]
    else:
        said += party.if_unheard(lines.NAME_SOMEONE) or [party.line(lines.NAME_SOMEONE_AGAIN)]
    view = BeforeNaming(
        party.ring(), headline, ballots.why_name(party), can_reseat=not party.game.has_begun
    )
    hidden = party.if_unheard(lines.BUTTONS_HIDDEN) if party.has_buttons else []
    said += [*hidden, *_call_for_a_touch(party, lines.TOUCH_BEGIN)]
    touch = await party.table.ask(lambda: replace(view, missing=party.out_of_reach), *said)
    if touch is PartyAct.RESEAT:
        raise ChangeSeats


async def _until_ready(party: Party, view: Dusk, *said: Line) -> bool:
    """False if the table wants to name again."""
    table = party.table
    hidden = party.if_unheard(lines.BUTTONS_HIDDEN) if party.has_buttons else []
    to_say = [*said, *hidden, *_call_for_a_touch(party, lines.TOUCH_READY)]

    def with_any_warning() -> Dusk:
        warning = _NO_SOUND_WARNING if table.sound.faults else ""
        return replace(view, warning=warning, missing=party.out_of_reach)

    table.sound.play(Effect.DUSK)
    while True:
        touch = await table.ask(with_any_warning, *to_say)
        if touch is PartyAct.RESEAT:
            raise ChangeSeats
        if touch is not Act.GO:
            return False
        was_warned = bool(table.sound.faults)
        table.show(EyesShut())
        if party.on_phones and (missing := party.out_of_reach):
            await party.say(lines.PHONELESS_TONIGHT, *missing)
        # Rendering a line during the night would make its timing uneven.
        await party.prepare(*_IN_THE_DARK, n=party.options.victims)
        if was_warned or not table.sound.faults:
            return True


def _call_for_a_touch(party: Party, usual: Phrase) -> list[Line]:
    if missing := party.out_of_reach:
        return [*party.lines(lines.WAKE_YOUR_PHONE, missing), party.line(lines.TOUCH_WHEN_BACK)]
    return [party.line(usual)]


async def _before_any_night(party: Party, view: Dusk) -> None:
    for line in (*_seat_numbers(party), *_helpers(party)):
        party.table.show(view)
        await party.table.say(line)


def _seat_numbers(party: Party) -> Iterator[Line]:
    if party.is_unheard(lines.BY_NUMBER):
        for seat in party.present:
            if party.called[seat - 1].text != party.name(seat):
                yield party.line(lines.BY_NUMBER, seat)


def _helpers(party: Party) -> Iterator[Line]:
    """Pairs each player who is hard of hearing with the nearest one who isn't."""
    chairs = party.game.state.seats
    hearing = [seat for seat in party.present if seat not in party.game.setup.hard_of_hearing]
    for seat in party.present:
        if hearing and seat not in hearing:
            ahead = {other: (party.chair(other) - party.chair(seat)) % chairs for other in hearing}
            apart = {other: min(steps, chairs - steps) for other, steps in ahead.items()}
            yield party.line(lines.EARS, seat, helper=min(apart, key=apart.__getitem__))
