"""What Babel knows of a language's name, lists and ordinals, without the rest of its data."""

from functools import cache
from typing import Any

import babel.core
from babel import Locale, localedata
from babel.plural import PluralRule


class Grammar(Locale):
    """Babel would keep every country, currency and time zone as well, which take 5 MB."""

    def __init__(self, whole: Locale) -> None:
        super().__init__(whole.language, whole.territory, whole.script, whole.variant)
        self._lists = {style: dict(whole.list_patterns[style]) for style in ("standard", "or")}
        self._ordinals = whole.ordinal_form
        self.own_name = (whole.language_name or whole.language).title()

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
