"""What Babel knows of a language's name, lists and ordinals, without the rest of its data."""

import re
from functools import cache
from typing import Any, Literal

import babel.core
from babel import Locale, localedata
from babel.lists import format_list
from babel.plural import PluralRule

# Spanish changes its "y" or "o" before that same sound, which Babel doesn't know.
_SPANISH_CLASH = {
    "standard": re.compile(r"\W*h?[ií](?![aeo])", re.IGNORECASE),
    "or": re.compile(r"\W*h?[oó]", re.IGNORECASE),
}


class Grammar(Locale):
    """Babel would keep every country, currency and time zone as well, which take 5 MB."""

    def __init__(self, whole: Locale) -> None:
        super().__init__(whole.language, whole.territory, whole.script, whole.variant)
        self._lists = {style: dict(whole.list_patterns[style]) for style in ("standard", "or")}
        self._ordinals = whole.ordinal_form
        self.own_name = (whole.language_name or whole.language).title()

    def listed(self, words: list[str], style: Literal["standard", "or"]) -> str:
        whole = format_list(words, style, self)
        if self.language != "es" or not _SPANISH_CLASH[style].match(words[-1]):
            return whole
        start = whole.removesuffix(words[-1])
        return f"{start[:-2]}{'u' if style == 'or' else 'e'} {words[-1]}"

    @property
    def list_patterns(self) -> Any:
        return self._lists

    @property
    def ordinal_form(self) -> PluralRule:
        return self._ordinals


@cache
def grammar(locale: str) -> Grammar:
    kept = Grammar(Locale.parse(locale))
    localedata.clear_caches()
    babel.core._global_data = None  # it has no call to drop this, and reloads it if it must
    return kept
