"""What is said and shown of Outpost's roles and events. Each is taught in one sentence."""

from collections.abc import Mapping
from typing import NamedTuple

from kiosk.language.messages import Message, _
from kiosk.party.rules import Event, Role
from kiosk.voice.phrases import Phrase


class Words(NamedTuple):
    title: Message
    summary: Message  # on the screen
    lesson: Phrase  # said


MEDIC = Phrase(
    _("One of you is secretly the Medic, and learns the side of whoever they name at dusk.")
)
WATCH = Phrase(
    _(
        "One of you is secretly the Watch, and from tonight guards whoever they name: someone"
        " else, and never twice running."
    )
)
SYMPATHISER = Phrase(
    _(
        "One of you is secretly the Sympathiser, who tests as innocent, knows the first infected,"
        " and wins with the infected."
    )
)
TORCH = Phrase(
    _(
        "{who}, you hold the torch. Once in the game, during the talk, you may burn anyone,"
        " whatever their side."
    )
)
ROLES: Mapping[Role, Words] = {
    Role.MEDIC: Words(
        _("The Medic"), _("The Medic names a player at dusk, and learns their side."), MEDIC
    ),
    Role.WATCH: Words(
        _("The Watch"),
        _("From night 2, the Watch guards another player, never twice running."),
        WATCH,
    ),
    Role.SYMPATHISER: Words(
        _("The Sympathiser"),
        _("The Sympathiser tests as innocent, but wins with the infected."),
        SYMPATHISER,
    ),
    Role.TORCH: Words(
        _("The Torch"), _("Once, in the talk, the Torch can burn anyone out of the game."), TORCH
    ),
}
ROLES_STAY = Phrase(_("A role stays with you if you are infected, so a trusted voice can turn."))
NAME_SOMEONE = Phrase(
    _("Everyone names someone, in secret. Only the choices of the Medic and the Watch count.")
)
NAME_SOMEONE_AGAIN = Phrase(_("Everyone names someone, in secret."))
IF_THE_MEDIC = Phrase(_("If you turn out to be the Medic, you learn that person's side."))
HOW_THE_MEDIC_FEELS = Phrase(
    _(
        "A second buzz is for the Medic alone: long if their patient is innocent, and short if"
        " infected."
    )
)
MEDIC_SIGNAL = Phrase(_("Now for the Medic only. This is your patient."))
WATCH_HELD = Phrase(_("Last night, the Watch stopped an attack."))
WHO_BURNS = Phrase(_("{who}, you have one use of the torch. Who burns?"))
BURNT_INNOCENT = Phrase(_("{who}, you burn like anyone else. You were innocent, and you are out."))
BURNT_INFECTED = Phrase(_("{who}, it shrieks as it burns. You were infected, and you are out."))

RADIO = Phrase(_("The radio crackles."), _("A message is coming in."), _("There is news."))
BLACKOUT = Phrase(_("The lights are failing. Today, you have only one minute to talk."))
SILENCE = Phrase(
    _("It hunts by sound. Today there is no talk, but for one sentence each, in turn.")
)
FLOODLIGHTS = Phrase(_("The floodlights are on. Today, I will show who voted for whom."))
WHITEOUT = Phrase(_("A whiteout. Today, nobody sees how you vote."))
SUPPLIES = Phrase(
    _(
        "A crate has been dug out of the snow. Today, you have an extra spare test: after a miss,"
        " you vote again."
    )
)
SHORTAGE = Phrase(_("The wire is nearly used up. Today there is one vote only, whatever it finds."))
SECOND_WIRE = Phrase(_("You have found more wire. Today, each vote tests one more of you."))
CLEAN_SAMPLE = Phrase(
    _("I tested one sample at dawn, and it was clean. This morning, you can trust {who}.")
)
TRACKS = Phrase(
    _("Tracks in the snow lead to three doors. At least one of these is infected: {who}.")
)
EVENTS: Mapping[Event, Words] = {
    Event.BLACKOUT: Words(_("Blackout"), _("Only one minute to talk today."), BLACKOUT),
    Event.SILENCE: Words(_("Silence"), _("No talk today, but for one sentence each."), SILENCE),
    Event.FLOODLIGHTS: Words(_("Floodlights"), _("Today's ballots will be shown."), FLOODLIGHTS),
    Event.WHITEOUT: Words(_("Whiteout"), _("Today's ballots are secret."), WHITEOUT),
    Event.SUPPLIES: Words(_("Supplies"), _("An extra spare test was found today."), SUPPLIES),
    Event.SHORTAGE: Words(_("Shortage"), _("One vote only today."), SHORTAGE),
    Event.SECOND_WIRE: Words(_("More wire"), _("Each vote tests one more today."), SECOND_WIRE),
    Event.CLEAN_SAMPLE: Words(
        _("A clean sample"), _("Innocent this morning: {names}."), CLEAN_SAMPLE
    ),
    Event.TRACKS: Words(_("Tracks"), _("At dawn, one at least was infected: {names}."), TRACKS),
}
ONE_SENTENCE = Phrase(_("{who}, one sentence."))
SILENCE_HOLDS = Phrase(_("The silence holds."))
NO_MORE_WIRE = Phrase(_("That was today's only vote."))
