"""The pictures of the events and the levers. A role's is with its words."""

from kiosk.engine.emblems import Outline, Shape, disc, outline


def _box(left: float, top: float, right: float, bottom: float) -> Outline:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _moved(shape: Shape, x: float, y: float, scale: float = 1) -> Shape:
    return tuple(tuple((x + a * scale, y + b * scale) for a, b in line) for line in shape)


_DROP = (outline("0,-10 3,-5 6,0 7,3.5 6,7 3.3,9.3 0,10 -3.3,9.3 -6,7 -7,3.5 -6,0 -3,-5"),)
_BULB = outline("-3,4 -3.5,1.5 -6,-2 -6,-5.5 -3.5,-9 0,-10 3.5,-9 6,-5.5 6,-2 3.5,1.5 3,4")
_BUBBLE = outline("-10,-6 -8,-8 8,-8 10,-6 10,3 8,5 -1,5 -6,10 -5,5 -8,5 -10,3")
_FOOT = outline("0,-9 2.6,-7 3,-2 2,2 -2,2 -3,-2 -2.6,-7"), outline("-2,4 2,4 2,7.5 0,9 -2,7.5")
_BALLOT = _box(-7, -9, 7, 9), outline("-5,0 -3.5,-1.5 -1.5,1 3.5,-5 5,-3.5 -1.5,4")
_CHEVRON = (outline("-4,-8 0,-8 5,0 0,8 -4,8 1,0"),)

QUESTION: Shape = _BUBBLE, *(disc(x, -1.5, 1.6) for x in (-5, 0, 5))
DROPS: Shape = *_moved(_DROP, -5, 2, 0.68), *_moved(_DROP, 5, -2, 0.68)
SPARE: Shape = *_DROP, outline("-1,-1 1,-1 1,2 4,2 4,4 1,4 1,7 -1,7 -1,4 -4,4 -4,2 -1,2")
AHEAD: Shape = *_moved(_CHEVRON, -5, 0), *_moved(_CHEVRON, 4, 0)
HOURGLASS: Shape = (
    outline("-7,-10 7,-10 6,-5 1.5,0 6,5 7,10 -7,10 -6,5 -1.5,0 -6,-5"),
    outline("-4.6,-8 4.6,-8 4,-5.5 0,-1.6 -4,-5.5"),
)
SUNRISE: Shape = (
    outline("-6,4 -5.2,1 -3,-1.2 0,-2 3,-1.2 5.2,1 6,4"),
    *(_box(-10, 5.5, 10, 7.5), _box(-0.9, -8.5, 0.9, -4)),
    *(outline("-9,-4 -7.7,-5.3 -4.7,-2.4 -6,-1.1"), outline("9,-4 7.7,-5.3 4.7,-2.4 6,-1.1")),
)
BALLOTS: Shape = *_moved(_BALLOT, -5.3, 1.5, 0.66), *_moved(_BALLOT, 5.3, -1.5, 0.66)
SAVED: Shape = (outline("-6.5,-10 6.5,-10 6.5,10 0,4.5 -6.5,10"),)  # a bookmark
PLUS: Shape = *SAVED, outline("-1,-7 1,-7 1,-4 4,-4 4,-2 1,-2 1,1 -1,1 -1,-2 -4,-2 -4,-4 -1,-4")
BIN: Shape = (
    outline("-8,-8 -2,-8 -2,-10 2,-10 2,-8 8,-8 8,-6 -8,-6"),
    outline("-6.5,-4.5 6.5,-4.5 5,10 -5,10"),
)


# The events

BLACKOUT: Shape = (
    _BULB,
    *_moved((_BULB,), 0, -0.9, 0.72),
    _box(-3, 5.3, 3, 7),
    _box(-2, 8, 2, 9.6),
)
SILENCE: Shape = (_BUBBLE, _box(-6, -2.6, 6, -0.4))
FLOODLIGHTS: Shape = (_box(-10, -4, -5, 4), outline("-3.5,-3.5 10,-9.5 10,9.5 -3.5,3.5"))
WHITEOUT: Shape = (
    outline("-7,1 -9.5,-1 -9,-4.5 -6,-5.5 -4,-9 0,-10 4,-8 5,-5.5 8.5,-5 10,-2 8,1"),
    *(disc(x, y, 1.4) for x, y in ((-6, 4.5), (0, 4.5), (6, 4.5), (-3, 8.5), (3, 8.5))),
)
SUPPLIES: Shape = (_box(-10, -8, 10, -4), _box(-9, -2.8, 9, 9), _box(-3.5, 0, 3.5, 2.4))
SHORTAGE: Shape = (_box(-10, -5.5, 8, 5.5), _box(-4, -3.7, 6.2, 3.7), _box(8.4, -2, 10, 2))
SECOND_WIRE: Shape = (
    *(disc(-2, -1.5, radius) for radius in (8, 6.3, 4.4, 2.7)),
    outline("-2,7.2 10,7.2 10,9 -2,9"),
)
CLEAN_SAMPLE: Shape = (*_DROP, outline("-4,4 -2.6,2.6 -1,4.4 3,-0.4 4.4,1 -1,7.2"))
TRACKS: Shape = (*_moved(_FOOT, -4.5, 2.5, 0.82), *_moved(_FOOT, 4.5, -2.5, 0.82))
