"""Holds something to a rate: an allowance is spent one at a time, and grows back."""

from collections.abc import Callable

from kiosk.phones.server.limits import Rate


class Allowance:
    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate = rate
        self._now = now
        self._left = float(rate.at_once)
        self._since = now()

    @property
    def left(self) -> float:
        grown = (self._now() - self._since) * self._rate.per_second
        return min(self._left + grown, self._rate.at_once)

    def spend(self) -> bool:
        """Whether there was one to spend."""
        left = self.left
        if left < 1:
            return False
        self._left, self._since = left - 1, self._now()
        return True


class Allowances:
    """One for each address. Those that have grown back are forgotten."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate = rate
        self._now = now
        self._each: dict[str, Allowance] = {}

    def of(self, address: str) -> Allowance:
        if address not in self._each:
            self._each = {k: v for k, v in self._each.items() if v.left < self._rate.at_once}
            self._each[address] = Allowance(self._rate, self._now)
        return self._each[address]
