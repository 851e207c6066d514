"""One language's words for each message, behind gettext's interface."""

from collections.abc import Callable, Mapping, Sequence
from gettext import NullTranslations

Key = tuple[str | None, str]  # a message's context, and its English (of a plural, the singular)


class Translations(NullTranslations):
    """A message that it lacks goes to its fallback, or stays in English."""

    def __init__(self, forms: Mapping[Key, Sequence[str]], form_for: Callable[[int], int]) -> None:
        super().__init__()
        self._forms = forms
        self._form_for = form_for

    def gettext(self, message: str) -> str:
        forms = self._forms.get((None, message))
        return forms[-1] if forms else super().gettext(message)

    def pgettext(self, context: str, message: str) -> str:
        forms = self._forms.get((context, message))
        return forms[-1] if forms else super().pgettext(context, message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        """Returns the plural form for `n`.

        The last form stands for any more that the language has.
        """
        if forms := self._forms.get((None, msgid1)):
            return forms[min(self._form_for(n), len(forms) - 1)]
        return super().ngettext(msgid1, msgid2, n)
