"""A setting: a choice that a touch steps through, and that the store keeps."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

from kiosk.engine.views import Option
from kiosk.storage.store import Store

_THE_FIRST = object()


@dataclass(frozen=True)
class Setting:
    group: str  # the store's key, under which a screen's settings are kept together
    key: str
    label: str
    # Each with its name. Those that can come and go are listed by a function.
    values: Mapping[Any, str] | Callable[[], Mapping[Any, str]]
    help: str = ""
    default: Any = _THE_FIRST
    apply: Callable[[Any], object] = lambda value: None
    is_heard: bool = False  # so the box speaks after each change

    def offered(self) -> Mapping[Any, str]:
        return self.values() if callable(self.values) else self.values

    def value(self, store: Store) -> Any:
        """Returns the one that is kept; or the default, if there is none or it is no longer
        offered.
        """
        return self._value_among(self.offered(), store)

    def option(self, store: Store) -> Option:
        offered = self.offered()
        return Option(self.label, offered[self._value_among(offered, store)])

    def restore(self, store: Store) -> None:
        self.apply(self.value(store))

    def step(self, store: Store) -> None:
        values = list(self.offered())
        following = values[(values.index(self._value_among(values, store)) + 1) % len(values)]
        keep(store, self.group, self.key, following)
        self.apply(following)

    def _value_among(self, offered: Collection[Any], store: Store) -> Any:
        kept = store.setting(self.group, {})
        if self.key in kept and kept[self.key] in offered:
            return kept[self.key]
        return next(iter(offered)) if self.default is _THE_FIRST else self.default


def keep(store: Store, group: str, key: str, value: object) -> None:
    store.keep_in_setting(group, key, value)
