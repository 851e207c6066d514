"""Mixes one line of speech, one effect and a looping bed into a single stream."""

import threading

import numpy as np

from sounds.clip import RATE, Clip, silence

_DUCKED = 0.4  # what is left of the rest under speech
_FADE = 3.0  # how fast a level can change, in full scales a second
_KNEE = 0.85  # above this the sum is squeezed, so that it never clips

_NOTHING = silence(0)


class _Level:
    """A gain that slides to its goal, because a jump would click."""

    def __init__(self, now: float) -> None:
        self.now = now

    def slide(self, goal: float, frames: int) -> Clip:
        reach = _FADE * np.arange(1, frames + 1, dtype=np.float32) / RATE
        gains = np.clip(np.full(frames, goal, np.float32), self.now - reach, self.now + reach)
        self.now = float(gains[-1])
        return gains


class Mixer:
    """Cued from the event loop, and read from the sound device's thread."""

    def __init__(self) -> None:
        self.volume = 1.0
        self._lock = threading.Lock()
        self._speech = self._effect = self._bed = _NOTHING
        self._bed_position = 0
        self._bed_goal = 0.0
        self._bed_level = _Level(0)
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
            self._bed, self._bed_goal = clip, loudness

    def hush(self) -> None:
        with self._lock:
            self._speech = self._effect = _NOTHING
            self._bed_goal = 0

    def read(self, frames: int) -> Clip:
        out = np.zeros(frames, np.float32)
        with self._lock:
            speech, self._speech = self._speech[:frames], self._speech[frames:]
            effect, self._effect = self._effect[:frames], self._effect[frames:]
            if not frames:
                return out
            if len(self._bed) and (self._bed_goal or self._bed_level.now):
                places = np.arange(frames) + self._bed_position
                out += self._bed.take(places, mode="wrap") * self._bed_level.slide(
                    self._bed_goal, frames
                )
                self._bed_position = (self._bed_position + frames) % len(self._bed)
            out[: len(effect)] += effect
            out *= self._duck.slide(_DUCKED if len(speech) else 1, frames)
        out[: len(speech)] += speech
        over = np.maximum(np.abs(out) - _KNEE, 0)
        out -= np.sign(out) * (over - (1 - _KNEE) * np.tanh(over / (1 - _KNEE)))
        out *= self.volume
        return out
