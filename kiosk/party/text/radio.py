"""All that is said and shown of each event on the radio."""

from collections.abc import Mapping
from typing import NamedTuple

from kiosk.engine.emblems import Shape
from kiosk.language.messages import Message, _
from kiosk.party.rules import Event
from kiosk.party.text import pictures
from kiosk.voice.phrases import Phrase

RADIO = Phrase(_("The radio crackles."), _("A message is coming in."), _("There is news."))
ONE_SENTENCE = Phrase(_("{who}, one sentence."))
SILENCE_HOLDS = Phrase(_("The silence holds."))
NO_MORE_WIRE = Phrase(_("That was today's only vote."))
TRACKS_MEANT = Phrase(_("Of those, the infection was in {whom}."))


class EventText(NamedTuple):
    title: Message
    summary: Message  # on the screen, for the day
    lesson: Phrase  # said at dawn
    recap: Phrase
    recap_detail: Message
    on_its_card: Message  # for a host who shapes a game
    picture: Shape


EVENTS: Mapping[Event, EventText] = {
    Event.BLACKOUT: EventText(
        _("Blackout"),
        _("Only one minute to talk today."),
        Phrase(_("The lights are failing. Today, you have only one minute to talk.")),
        Phrase(_("The lights failed, and the talk was cut short.")),
        _("a minute to talk"),
        _("Only one minute to talk."),
        pictures.BLACKOUT,
    ),
    Event.SILENCE: EventText(
        _("Silence"),
        _("No talk today, but for one sentence each."),
        Phrase(_("It hunts by sound. Today there is no talk, but for one sentence each, in turn.")),
        Phrase(_("The radio called for silence: one sentence each.")),
        _("one sentence each"),
        _("No talk, but for one sentence each."),
        pictures.SILENCE,
    ),
    Event.FLOODLIGHTS: EventText(
        _("Floodlights"),
        _("Today's ballots will be shown."),
        Phrase(_("The floodlights are on. Today, I will show who voted for whom.")),
        Phrase(_("The floodlights came on, and no ballot could hide.")),
        _("no secret ballots"),
        _("Secret ballots are shown."),
        pictures.FLOODLIGHTS,
    ),
    Event.WHITEOUT: EventText(
        _("Whiteout"),
        _("Today's ballots are secret."),
        Phrase(_("A whiteout. Today, nobody sees how you vote.")),
        Phrase(_("A whiteout came down, to hide the ballots.")),
        _("no open votes"),
        _("An open vote is taken in secret."),
        pictures.WHITEOUT,
    ),
    Event.SUPPLIES: EventText(
        _("Supplies"),
        _("An extra spare test was found today."),
        Phrase(
            _(
                "A crate has been dug out of the snow. Today, you have an extra spare test:"
                " after a miss, you vote again."
            )
        ),
        Phrase(_("Supplies came, with a spare test.")),
        _("a spare test"),
        _("Test an innocent, and vote again."),
        pictures.SUPPLIES,
    ),
    Event.SHORTAGE: EventText(
        _("Shortage"),
        _("One vote only today."),
        Phrase(_("The wire is nearly used up. Today there is one vote only, whatever it finds.")),
        Phrase(_("Stores ran short, and allowed only one vote.")),
        _("one vote only"),
        _("The day ends after its first vote."),
        pictures.SHORTAGE,
    ),
    Event.SECOND_WIRE: EventText(
        _("More wire"),
        _("Each vote tests one more today."),
        Phrase(_("You have found more wire. Today, each vote tests one more of you.")),
        Phrase(_("There was a second wire, so a vote could test one more.")),
        _("one more test in a vote"),
        _("Each vote tests one more."),
        pictures.SECOND_WIRE,
    ),
    Event.CLEAN_SAMPLE: EventText(
        _("A clean sample"),
        _("Innocent this morning: {names}."),
        Phrase(
            _("I tested one sample at dawn, and it was clean. This morning, you can trust {who}.")
        ),
        Phrase(_("A clean sample cleared {whom}.")),
        _("cleared {name}"),
        _("I name one innocent."),
        pictures.CLEAN_SAMPLE,
    ),
    Event.TRACKS: EventText(
        _("Tracks"),
        _("At dawn, one at least was infected: {names}."),
        Phrase(
            _("Tracks in the snow lead to three doors. At least one of these is infected: {who}.")
        ),
        Phrase(_("Tracks in the snow led to {whom}.")),
        _("led to {names}"),
        _("I name three, and one at least is infected."),
        pictures.TRACKS,
    ),
}
