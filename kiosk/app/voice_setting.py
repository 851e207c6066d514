"""The setting for the box's voice."""

from collections.abc import Callable
from pathlib import Path

from kiosk.engine.settings import Setting
from kiosk.language.messages import Language, _
from kiosk.menus import settings
from sounds.models import USUAL
from sounds.voice import VoiceKind, base, kinds

_NAMES = {
    "British": _("British"),
    "American": _("American"),
    "Plain": _("Plain"),
    "Higher": _("Higher"),
}


def voice_setting(
    models: Path, language: Language, apply: Callable[[VoiceKind], object] = lambda kind: None
) -> Setting:
    """Each language has its own. The default is its usual neural voice, if that is installed."""
    voices = kinds(models, language.code)
    neural = USUAL.get(base(language.code))
    return Setting(
        *settings.where_the_voice_is_kept(language),
        _("Voice"),
        {name: _NAMES.get(name, name) for name in voices},
        default=neural if neural in voices else next(iter(voices)),
        apply=lambda name: apply(voices[name]),
        is_heard=True,
    )
