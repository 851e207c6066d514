"""What every game says and shows when the box itself is in trouble."""

from kiosk.engine.step import Cause
from kiosk.engine.table import Table
from kiosk.language.messages import _, as_sentence
from kiosk.voice.phrases import Line, Phrase

FELL_BEHIND = Phrase(_("I fell behind, so I have paused the game. Touch resume."), names_a_key=True)
SOUND_IS_GONE = Phrase(_("I have lost my speaker, so I have paused the game."))
SOUND_IS_BACK = Phrase(_("The sound is back. Touch resume."), names_a_key=True)
NOT_SAVED = Phrase(_("I can no longer save. We play on, but if the power goes, this game is lost."))
PHRASES = (NOT_SAVED, FELL_BEHIND, SOUND_IS_GONE, SOUND_IS_BACK)


def explanation(table: Table, cause: Cause) -> str:
    """Returns why the game paused, for its screen. Empty where the table knows why."""
    if cause is Cause.SPEAKER_UNPLUGGED:
        return as_sentence(table.sound.faults[0]) if table.sound.faults else _("The sound is back.")
    return _("The box fell behind. Nothing is lost.") if cause is Cause.FELL_BEHIND else ""


def apology(table: Table, cause: Cause) -> list[Line]:
    """Returns that explanation as lines to say."""
    if cause is Cause.SPEAKER_UNPLUGGED:
        return [(SOUND_IS_GONE if table.sound.faults else SOUND_IS_BACK).line()]
    return [FELL_BEHIND.line()] if cause is Cause.FELL_BEHIND else []


def whether_saved(is_saved: bool) -> str:
    return (
        _("The game is saved.") if is_saved else _("This game can't be saved. Keep the power on.")
    )
