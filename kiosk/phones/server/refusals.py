"""What a guest is told when the box refuses something."""

from typing import assert_never

from kiosk.engine.phone_views import Refusal
from kiosk.language.messages import Message, _


def sentence(reason: Refusal) -> Message:
    match reason:
        case Refusal.WRONG_CODE:
            return _("That code is wrong, or old. Ask the host to touch Phones on the box.")
        case Refusal.NOT_JOINING:
            return _(
                "A game is on. If you are in it, ask the host to pause and touch Phones. If not,"
                " keep this page open for the next one."
            )
        case Refusal.BAD_NAME:
            return _("That name can't be used. Try another.")
        case Refusal.UNKNOWN_TOKEN:
            return _("This phone has no seat. Ask the host for the code.")
        case Refusal.NOT_OFFERED:
            return _("You can't do that now.")
        case Refusal.ALREADY_CAST:
            return _("You have already voted.")
        case Refusal.MALFORMED:
            return _("The box didn't understand that. Reload the page.")
        case Refusal.TOO_MANY:
            return _("Too many tries. Wait a moment.")
        case unknown:
            assert_never(unknown)
