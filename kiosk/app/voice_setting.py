"""The setting for the box's voice."""

from collections.abc import Callable
from pathlib import Path

from kiosk.engine.settings import Setting
from kiosk.language.messages import Language, _
from kiosk.menus import settings
from sounds.voice import VoiceKind, kinds

_NAMES = {
    "British": _("British"),
    "American": _("American"),
    "Plain": _("Plain"),
    "Higher": _("Higher"),
}


def voice_setting(
    models: Path, language: Language, apply: Callable[[VoiceKind], object] = lambda kind: None
) -> Setting:
    """Each language has its own."""
    voices = kinds(models, language.code)
    return Setting(
        *settings.where_the_voice_is_kept(language),
        _("Voice"),
        {name: _NAMES.get(name, name) for name in voices},
        apply=lambda name: apply(voices[name]),
        is_heard=True,
    )
