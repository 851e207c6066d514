"""What lies under each line of text, on real pixels."""

from contextlib import contextmanager
from functools import partial

import numpy as np
import pytest

from kiosk.screens.backend import sheet
from kiosk.screens.backend.writer import Writer
from kiosk.screens.party import frost, ring

LEAST_CONTRAST = 4.5  # as in WCAG 1.4.3
ROWS = 0.1, 0.3, 0.7, 0.9  # down a line of text. They miss a stroke that strikes it out.
SPECKS = 10  # the percentage of a line that stars or snow may lie under
MOST_UNEVEN = 1.6  # more than the shading of a key or the sky, and less than any picture has
TELLTALE = 1, 0, 1


def spots(label):
    """Points all over a line of text."""
    tops, bottoms = np.array(label.strip[::2]), np.array(label.strip[1::2])
    steps = np.linspace(0.02, 0.98, 24) * (len(tops) - 1)
    top, bottom = (
        np.stack([np.interp(steps, range(len(edge)), axis) for axis in edge.T], 1)
        for edge in (tops, bottoms)
    )
    return np.concatenate([top + (bottom - top) * share for share in ROWS])


@contextmanager
def without_letters():
    """And with the frost at its deepest, in a colour that nothing else has."""
    with pytest.MonkeyPatch.context() as patch:
        for kept in "_all_parts", "_latest_parts":
            patch.setattr(sheet, kept, type(getattr(sheet, kept))())
        patch.setattr(Writer, "_print", lambda *_: None)
        patch.setattr(frost, "faded", lambda *_: TELLTALE)
        patch.setattr(ring, "draw_frost", partial(_deepest, frost.draw_frost))
        yield


def _deepest(draw_frost, sheet, share, places):
    draw_frost(sheet, 0.5, places)


def luminance(colours):
    colours = np.asarray(colours)[..., :3]
    linear = np.where(colours <= 0.04045, colours / 12.92, ((colours + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def unevenness(under):
    """The contrast between the darkest and the lightest of the ground, but for specks."""
    darkest, lightest = np.percentile(luminance(under), [SPECKS / 2, 100 - SPECKS / 2])
    return (lightest + 0.05) / (darkest + 0.05)


def faults_of_legibility(window):
    """The window must have been drawn `without_letters`."""
    (width, height), pixels = window.pixels()
    picture = np.frombuffer(pixels, np.uint8).reshape(height, width, 4)
    for label in window.stage.labels + window.bar.labels:
        if not label.text.strip():
            continue
        xs, ys = spots(label).astype(int).clip(0, (width - 1, height - 1)).T
        under = picture[ys, xs, :3] / 255
        ratios = (luminance(label.colour) + 0.05) / (luminance(under) + 0.05)
        contrast = np.percentile(np.maximum(ratios, 1 / ratios), SPECKS)
        if (under == TELLTALE).all(axis=1).any():
            yield f"{label.text!r} runs into the frost"
        elif contrast < LEAST_CONTRAST:
            yield f"{label.text!r} has a contrast of {contrast:.1f}"
        elif unevenness(under) > MOST_UNEVEN:
            yield f"{label.text!r} lies over a picture"
