"""Finds one sound in a recording of others."""

import numpy as np


def likeness(recording, wanted):
    """The best correlation of `wanted` with any stretch of the recording, from 0 to 1."""
    size = 2 ** (len(recording) + len(wanted)).bit_length()  # any other can take minutes
    products = np.fft.irfft(np.fft.rfft(recording, size) * np.fft.rfft(wanted, size).conj(), size)
    start = int(products[: len(recording) - len(wanted)].argmax())
    return np.corrcoef(recording[start : start + len(wanted)], wanted)[0, 1]
