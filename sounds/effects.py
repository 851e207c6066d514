"""The sound effects, synthesized. Each is the same every time, so none can carry a secret."""

from functools import cache
from random import Random  # numpy's own would take 3 MB

import numpy as np
from numpy.typing import NDArray

from sounds.clip import RATE, Clip, at_peak

_Samples = NDArray[np.float64]


@cache
def wind() -> Clip:
    """Sixteen seconds that loop without a seam: a roar, a hiss, two howls, and a hut that creaks.

    The creaks are there so that a real chair can be taken for one of them.
    """
    length = 16
    turn = 2 * np.pi * _time(length) / length

    def gust(times: int, phase: float) -> _Samples:
        return 0.5 + 0.5 * np.sin(times * turn + phase)

    roar = _noise(length, 220, 1.1, seed=1) * (0.7 + 0.3 * gust(2, 0))
    hiss = _noise(length, 2200, 1.0, seed=2) * (0.3 + 0.15 * gust(3, 1))
    low_howl = _noise(length, 430, 0.05, seed=3) * 0.7 * gust(3, 4) ** 2
    high_howl = _noise(length, 640, 0.04, seed=4) * 0.5 * gust(2, 2) ** 3
    body = _noise(length, 900, 0.9, seed=8) * 0.3
    samples = roar + body + hiss + low_howl + high_howl
    rng = Random(9)
    for at in np.arange(0.2, length - 1, 1.15):
        creak = _creak(rng.uniform(0.2, 0.55), rng.uniform(45, 120), rng.uniform(500, 1500))
        _add(samples, at + rng.uniform(0, 0.4), creak * rng.uniform(0.7, 1.2))
    return at_peak(samples, 0.8)


@cache
def beat() -> Clip:
    """One beat of a sweep: a pip, then a scatter of clicks for real buttons to hide among."""
    samples = _tone(2.2, 880, decay=40) * 0.7
    rng = Random(5)
    for seed, at in enumerate(np.cumsum([rng.uniform(0.05, 0.17) for _ in range(20)])):
        click = _noise(0.03, rng.uniform(1500, 4000), 0.6, seed) * np.exp(-_time(0.03) * 220)
        _add(samples, at, click * rng.uniform(0.15, 0.35))
    return at_peak(samples, 0.45)


@cache
def pulse() -> Clip:
    """One slow heartbeat, to loop under a last chance."""
    return _heart(1.1, (0,))


@cache
def heartbeat(beats: tuple[float, ...]) -> Clip:
    """A heart that beats at those times, as the wire comes down."""
    return _heart(beats[-1] + 0.7, beats)


@cache
def hiss(length: float) -> Clip:
    """A hot wire, in a dish of blood."""
    time = _time(length)
    crackle = 1 + 0.5 * np.tanh(_noise(length, 40, 1, seed=7))
    swell = np.minimum(time / 0.05, 1) * (1 - time / length) ** 1.5
    return at_peak(_noise(length, 5000, 0.5, seed=6) * crackle * swell, 0.55)


@cache
def shriek() -> Clip:
    time = _time(1.3)
    pitch = 950 * np.exp(-1.3 * time) + 45 * np.sin(2 * np.pi * 17 * time)
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    voices = np.tanh(2 * (np.sin(phase) + np.sin(1.06 * phase) + np.sin(1.41 * phase)))
    return at_peak(voices * np.minimum(time / 0.02, 1) * (1 - time / 1.3) ** 2, 0.5)


@cache
def chime() -> Clip:
    samples = _tone(1.4, 392, 4)
    _add(samples, 0.18, _tone(1.2, 587, 4.5))
    return at_peak(samples, 0.4)


@cache
def dusk(length: float) -> Clip:
    """Three notes that sink with the sun, and the first of the night's wind."""
    gust = _noise(length, 480, 0.3, seed=11) * np.sin(np.pi * _time(length) / length) ** 2
    return at_peak(_chord(length, {440: 0, 349: 0.5, 294: 1, 147: 1}) + 0.1 * gust, 0.3)


@cache
def dawn(length: float) -> Clip:
    """A cold, open chord that swells and fades."""
    return at_peak(_chord(length, {294: 0, 440: 0.15, 659: 0.3, 880: 0.5, 883: 0.5}), 0.35)


@cache
def rescue(length: float) -> Clip:
    """A helicopter's blades come near, over a bright chord."""
    time = _time(length)
    blades = _noise(length, 300, 1.2, seed=12) * np.exp(-5 * (time * 13 % 1))
    nearing = np.minimum(time / length * 1.6, 1) * np.minimum((length - time) / 0.7, 1)
    chord = _chord(length, {392: 0, 494: 0.12, 587: 0.24, 784: 0.36})
    return at_peak(chord + 0.45 * blades * nearing, 0.45)


@cache
def doom(length: float) -> Clip:
    """The creature's shriek, and a low discord that outlasts it."""
    time = _time(length)
    growl = _noise(length, 160, 0.5, seed=13) * (1 + np.sin(2 * np.pi * 9 * time))
    samples = 0.15 * _chord(length, {147: 0, 208: 0.1, 311: 0.2, 315: 0.2})
    samples += 0.04 * growl * np.sin(np.pi * time / length)
    _add(samples, 0.3, shriek().astype(np.float64))
    return at_peak(samples, 0.55)


@cache
def ballot() -> Clip:
    """A token dropped on a steel table."""
    knock = _noise(0.25, 2400, 0.4, seed=10) * np.exp(-_time(0.25) * 90)
    return at_peak(0.4 * knock + _tone(0.25, 330, 22) + 0.5 * _tone(0.25, 1245, 35), 0.5)


@cache
def dice() -> Clip:
    """Three dice, each bouncing lower and faster until it lies still."""
    samples = np.zeros(RATE)
    for die, (at, gap) in enumerate([(0.0, 0.16), (0.05, 0.13), (0.02, 0.19)]):
        for bounce in range(8):
            knock = _noise(0.04, 1700 + 500 * die, 0.35, bounce) * np.exp(-_time(0.04) * 150)
            _add(samples, at, (knock + _tone(0.04, 260, 90)) * 0.78**bounce)
            at, gap = at + gap, gap * 0.76
    return at_peak(samples, 0.6)


def _heart(length: float, beats: tuple[float, ...]) -> Clip:
    samples = np.zeros(round(length * RATE))
    # A small speaker has no bass, so each thump has overtones to carry it.
    thump = _tone(0.3, 62, 18) + 0.7 * _tone(0.3, 124, 24) + 0.4 * _tone(0.3, 186, 34)
    for at in beats:
        _add(samples, at, thump)
        _add(samples, at + 0.24, 0.7 * thump)
    return at_peak(samples, 0.8)


def _chord(length: float, entries: dict[float, float]) -> _Samples:
    """Each pitch, in hertz, comes in after its own number of seconds. They fade together."""
    time = _time(length)
    notes = (
        np.sin(2 * np.pi * hertz * time) * np.clip((time - enters) / 0.5, 0, 1) / (1 + enters)
        for hertz, enters in entries.items()
    )
    return np.asarray(np.sum(list(notes), axis=0) * (1 - time / length) ** 2)


def _creak(length: float, slips_a_second: float, hertz: float) -> _Samples:
    """Wood that sticks and slips, a little faster as it goes."""
    time = _time(length)
    slips = np.exp(-6 * (slips_a_second * time * (1 + 0.6 * time) % 1))
    return np.asarray(
        _noise(length, hertz, 0.5, round(hertz)) * slips * np.sin(np.pi * time / length)
    )


def _time(length: float) -> _Samples:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def _tone(length: float, hertz: float, decay: float) -> _Samples:
    time = _time(length)
    envelope = np.exp(-decay * time) * np.minimum(time / 0.004, 1)
    return np.asarray(np.sin(2 * np.pi * hertz * time) * envelope)


def _noise(length: float, hertz: float, octaves: float, seed: int) -> _Samples:
    """A band of noise. It is shaped as a spectrum, so its end meets its start."""
    count = round(length * RATE)
    pitches = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(pitches / hertz) / octaves) ** 2)
    white = np.frombuffer(Random(seed).randbytes(2 * count), "<i2")
    samples = np.fft.irfft(np.fft.rfft(white) * band, count)
    return np.asarray(samples / samples.std())


def _add(samples: _Samples, at: float, sound: _Samples) -> None:
    room = samples[round(at * RATE) :][: len(sound)]
    room += sound[: len(room)]
