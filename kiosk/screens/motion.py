"""Time, as a moving picture sees it."""

import math
from dataclasses import dataclass


@dataclass
class Motion:
    """The picture is drawn again until every movement that it has asked about has ended."""

    age: float = math.inf  # seconds that the view has been up. At infinity, all is at rest.
    clock: float | None = None  # None while nothing may move for ever
    goes_on: bool = False

    def progress(self, seconds: float, after: float = 0) -> float:
        """How far a movement has come, from 0 to 1."""
        self.goes_on |= self.age < after + seconds
        return min(max((self.age - after) / seconds, 0), 1)

    def glide(self, seconds: float, after: float = 0) -> float:
        """Like `progress`, but it slows to a stop."""
        return 1 - (1 - self.progress(seconds, after)) ** 3

    def spring(self, seconds: float, after: float = 0) -> float:
        """Like `progress`, but it overshoots, and settles."""
        return math.sin(2.1 * self.progress(seconds, after)) / math.sin(2.1)

    def drift(self) -> float:
        """Seconds, for what never ends. They run on from one view to the next."""
        self.goes_on |= self.clock is not None
        return self.clock or 0
