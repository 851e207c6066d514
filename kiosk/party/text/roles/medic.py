"""The Medic's words, card and recap."""

from collections.abc import Iterator, Sequence

from kiosk.engine.emblems import outline
from kiosk.language.messages import _, _n
from kiosk.party.rules import Side, State
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.role import Finding
from kiosk.party.text.roles.role_text import Deeds, Names, RoleText, Said, Signal
from kiosk.voice.phrases import Phrase

HOW_THE_MEDIC_FEELS = Phrase(
    _(
        "A second buzz is for the Medic alone: long if their patient is innocent, and short if"
        " infected."
    )
)
HOW_NO_PATIENT_FEELS = Phrase(_("Two buzzes mean that the Medic named nobody."))
MEDIC_SIGNAL = Phrase(_("Now for the Medic only. This is your patient."))
MEDIC_SAW_INFECTED = Phrase(_("The Medic examined {whom}, and found the infection."))
MEDIC_SAW_CLEAN = Phrase(_("The Medic examined {whom}, and found nothing."))
MEDIC_FOUND = Phrase(_("The Medic, {who}, found the infection in {whom}."))
MEDIC_FOUND_MANY = Phrase(_("The Medic, {who}, found {n} of the infected."))
MEDIC_FOUND_NONE = Phrase(_("The Medic, {who}, found no infection."))
LESSON = Phrase(
    _("One of you is secretly the Medic, and learns the side of whoever they name at night.")
)

_FINDINGS = {
    Side.INNOCENT: _("Patient {name}: innocent."),
    Side.INFECTED: _("Patient {name}: infected."),
}


class MedicText(RoleText):
    role = MEDIC
    title = _("The Medic")
    summary = _("The Medic names a player each night, and learns their side.")
    lesson = LESSON
    you_are = _("You are the Medic.")
    eyebrow = _("THE MEDIC")
    recap_rank = 4
    in_a_replay = "the Medic examines"
    task = _("Medic: touch your patient.")
    task_of_several = _("Touch {n} names, your patient last.")
    picture = (outline("-3,-9 3,-9 3,-3 9,-3 9,3 3,3 3,9 -3,9 -3,3 -9,3 -9,-3 -3,-3"),)  # a cross
    signal = Signal((HOW_THE_MEDIC_FEELS, HOW_NO_PATIENT_FEELS), MEDIC_SIGNAL)
    turning_is_news = True

    def news(self, state: State, names: Names) -> list[str]:
        if not (finding := MEDIC.finding(state)):
            return [_("You had no patient.")] if state.day else []
        patient, side = finding
        return [_FINDINGS[side].fill(name=names([patient]))]

    def of_a_night(self, after: State) -> list[Said]:
        return [
            Said(MEDIC_SAW_INFECTED if side is Side.INFECTED else MEDIC_SAW_CLEAN, whom=[patient])
            for patient, side in _told([after])
        ]

    def deeds(self, holder: int, nights: Sequence[State], end: State, names: Names) -> Deeds:
        found = sorted({patient for patient, side in _told(nights) if side is Side.INFECTED})
        if not found:
            return Deeds(_("found no infection"), Said(MEDIC_FOUND_NONE, [holder]))
        detail = _n("found {n} infected", "found {n} infected", len(found))
        return Deeds(detail, Said(MEDIC_FOUND, [holder], found, MEDIC_FOUND_MANY), found)


def _told(nights: Sequence[State]) -> Iterator[Finding]:
    """Yields what the Medic learnt, on the nights when both the dawn and the Medic came."""
    dawns = (after for after in nights if not after.attacked and after.living_holder(MEDIC))
    return filter(None, map(MEDIC.finding, dawns))
