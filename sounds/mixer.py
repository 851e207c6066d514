"""Mixes one line of speech, one effect and any looping beds into a single stream."""

import threading

import numpy as np

from sounds.clip import RATE, Clip, silence

_DUCKED = 0.4  # what is left of the rest under speech
_FADE = 3.0  # how fast a level can change, in full scales a second
_DUCKING = 20.0  # and how fast the rest gives way, so that a line's first word is heard
_KNEE = 0.85  # above this the sum is squeezed, so that it never clips

_NOTHING = silence(0)


class _Level:
    """A gain that slides to its goal, because a jump would click."""

    def __init__(self, now: float) -> None:
        self.now = now

    def slide(self, goal: float, frames: int, speed: float = _FADE) -> Clip | float:
        if self.now == goal:
            return goal
        reach = speed * np.arange(1, frames + 1) / RATE
        gains = np.clip(np.full(frames, float(goal)), self.now - reach, self.now + reach)
        self.now = float(gains[-1])
        return np.asarray(gains, np.float32)


class _Bed:
    def __init__(self, clip: Clip) -> None:
        self.goal = 0.0
        self.level = _Level(0)
        self._clip = clip
        self._position = 0

    def read(self, frames: int) -> Clip:
        samples = self._clip.take(np.arange(frames) + self._position, mode="wrap")
        self._position = (self._position + frames) % len(self._clip)
        return np.asarray(samples * self.level.slide(self.goal, frames), np.float32)


class Mixer:
    """Cued from the event loop, and read from the sound device's thread."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._lock = threading.Lock()
        self._speech = self._effect = _NOTHING
        self._beds: dict[int, _Bed] = {}  # by the identity of their clips
        self._duck = _Level(1)

    def speak(self, clip: Clip) -> None:
        """Starts a line, in place of any that is still being said."""
        with self._lock:
            self._speech = clip

    def play(self, clip: Clip) -> None:
        with self._lock:
            self._effect = clip

    def loop(self, clip: Clip, loudness: float) -> None:
        with self._lock:
            self._beds.setdefault(id(clip), _Bed(clip)).goal = loudness

    def hush(self) -> None:
        with self._lock:
            self._speech = self._effect = _NOTHING
            for bed in self._beds.values():
                bed.goal = 0

    def read(self, frames: int) -> Clip:
        out = np.zeros(frames, np.float32)
        with self._lock:
            if not frames or not (self._beds or len(self._speech) or len(self._effect)):
                self._duck.now = 1
                return out
            speech, self._speech = self._speech[:frames], self._speech[frames:]
            effect, self._effect = self._effect[:frames], self._effect[frames:]
            for bed in self._beds.values():
                out += bed.read(frames)
            self._beds = {key: b for key, b in self._beds.items() if b.goal or b.level.now}
            out[: len(effect)] += effect
            duck = self._duck.slide
            out *= duck(_DUCKED, frames, _DUCKING) if len(speech) else duck(1, frames)
        out[: len(speech)] += speech
        over = np.maximum(np.abs(out) - _KNEE, 0)
        out -= np.sign(out) * (over - (1 - _KNEE) * np.tanh(over / (1 - _KNEE)))
        out *= self.volume
        return out
