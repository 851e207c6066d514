"""Why nothing can be heard, in words: for the box, and for the commands that play a sound."""

from typing import assert_never

from kiosk.language.messages import _
from sounds.clip import SoundError
from sounds.devices import devices
from sounds.output import Output, Read, open_first, worth_trying
from sounds.silence import Gone, NoDevice, NotFound, Silence, WontOpen, why_silent


def in_words(silence: Silence) -> str:
    """What is wrong with the config's device stays in English, like the config's other faults."""
    match silence:
        case NoDevice():
            return _("No sound device could be opened. Plug in a USB speaker")
        case Gone(name):
            return _("The speaker has gone. Plug it back in ({device})", device=name)
        case WontOpen(name):
            return f"{name!r} can't be opened. Check its cable, or see Settings"
        case NotFound(name, found):
            names = ", ".join(map(repr, found)) or "none"
            return f"No sound device is named {name!r}. Found: {names}. Choose one in Settings"
        case _:
            assert_never(silence)


def open_best(read: Read, chosen: str | None, required: str | None) -> Output:
    found = devices()
    if output := open_first(read, worth_trying(found, chosen, required)):
        return output
    raise SoundError(in_words(why_silent(found, required)))
