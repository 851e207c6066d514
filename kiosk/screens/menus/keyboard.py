"""The on-screen keyboard."""

from kiosk.engine.touches import Act, OnKey, Typed
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _in
from kiosk.menus.views import Keyboard
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import AMBER, FROST, HEIGHT, ICE, RULE, WIDTH
from kiosk.screens.widgets import Button, button, button_row, key

_LETTERS = _in("keyboard: three rows of letters", "qwertyuiop asdfghjkl' zxcvbnm")
_SYMBOLS = _in("keyboard: three rows of other signs", "1234567890 áàäåçéèëíñ óöøúü-.")
_ROWS = Rect(12, 172, 776, HEIGHT - 176).cells(1, 4)


@draw.register
def _keyboard(view: Keyboard, sheet: Sheet) -> None:
    sheet.covers_the_bar = True
    sheet.text(view.prompt.upper(), Rect(16, 4, 140, 38), 30, FROST, Typeface.DISPLAY, Align.LEFT)
    button(sheet, Rect(12, 46, 124, 48), Button(_("Cancel"), Act.BACK))
    field = Rect(160, 4, 620, 58)
    sheet.text(view.text, Rect(field.left, 8, 600, 50), 42, ICE, Typeface.DISPLAY, Align.LEFT)
    cursor = min(sheet.width_of(view.text, 42, Typeface.DISPLAY), 600)
    sheet.block(Rect(field.left + cursor + 3, 12, 4, 42), AMBER)
    sheet.block(Rect(field.left, field.bottom, field.width, 2), RULE)
    hint = _("Type a name, or touch one from before.") if view.remembered else _("Type a name.")
    hint = _("Spell it as it sounds.") if view.is_respelling else hint
    note = Rect(field.left, 68, field.width, 26)
    taken = _("The {key} key is a seat's button. Use the keys on the screen.", key=view.seat_key)
    problem = view.problem or (taken if view.seat_key else "")
    sheet.text(problem or hint, note, 20, AMBER if problem else FROST, align=Align.LEFT)
    for box, name in zip(Rect(12, 102, 776, 52).columns([1] * 5), view.remembered, strict=False):
        key(sheet, box, OnKey(name))
        sheet.name(name, box.inset(8), 24)

    sheet.part(_keys, view.capitals, view.symbols)
    last_row = [
        Button(_("ABC") if view.symbols else _("123 É"), Act.SYMBOLS, weight=0.75),
        Button(_("Space"), Typed(" "), weight=1.75),
        *([Button(_("Hear it"), Act.GO)] if view.is_respelling else []),
        Button(_("Done"), Act.DONE, is_next=not view.offers_next),
        *([Button(_("Next name"), Act.GO, True, 1.4)] if view.offers_next else []),
    ]
    button_row(sheet, Rect(68, _ROWS[3].top, 720, _ROWS[3].height), last_row, widest=WIDTH)


def _keys(sheet: Sheet, capitals: bool, symbols: bool) -> None:
    top, middle, third = _ROWS[:3]
    rows = sheet.language.words(_SYMBOLS if symbols else _LETTERS).split()
    shift, *short_row, erase = third.columns([1.55, *[1] * len(rows[2]), 1.55], gap=6)
    upper, lower = (
        row.columns([1] * len(keys), gap=6) for row, keys in zip((top, middle), rows, strict=False)
    )
    for box, letter in zip([*upper, *lower, *short_row], "".join(rows), strict=True):
        if capitals and len(letter.upper()) == 1:  # ß has no capital
            letter = letter.upper()
        key(sheet, box, Typed(letter))
        sheet.text(letter, box, 32)
    button(sheet, shift, Button(_("Shift"), Act.SHIFT))
    button(sheet, erase, Button(_("Erase"), Act.ERASE))
