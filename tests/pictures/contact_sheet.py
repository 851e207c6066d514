"""Every screen, on contact sheets.

    python -m tests.pictures.contact_sheet DIR [SEATS [WxH [LANGUAGE]]]

A portrait panel is drawn as it is mounted, so the picture lies on its side.
"""

import os
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from kiosk.demo.runner import NAMES
from kiosk.demo.screenshots import screen_name
from kiosk.engine.views import View
from kiosk.language.on_offer import Languages
from tests.screens import gallery

SIZES = ("800x480", "1280x720", "720x1280")
SHEET_WIDTH, ROWS = 2000, 5
LABEL = 24


def picture(window):
    size, pixels = window.pixels()
    image = Image.frombytes("RGBA", size, pixels).convert("RGB")
    return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def screens(size, seats, language):
    """The fullest of each kind."""
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    from kiosk.app.loading import import_games
    from kiosk.games import games
    from kiosk.screens.backend.window import Window

    import_games(games())

    window = Window(size, fullscreen=False, must_be_seen=False)
    window.rotate(None)
    window.change_to(Languages().get(language))
    names = gallery.names if seats > 8 else lambda seats: NAMES[:seats]
    for seen, captions in gallery.party_gallery(seats, names), gallery.coop_gallery(names(2)):
        by_length = sorted(seen, key=lambda view: len(repr(view)))
        fullest = {screen_name(view): view for view in by_length}
        for name in dict.fromkeys(map(screen_name, seen)):
            window.show(View())
            window.show(view := fullest[name])
            window.caption(next((text for shown, text in captions[name] if shown == view), ""))
            yield name, picture(window)


def lay_out(shots, folder, size):
    columns = 3 if size[0] > size[1] else 5
    width = SHEET_WIDTH // columns - 6
    height = width * size[1] // size[0]
    rows = ROWS if size[0] > size[1] else ROWS // 2
    font = ImageFont.load_default(18)
    for number, first in enumerate(range(0, len(shots), columns * rows), 1):
        sheet = Image.new("RGB", (SHEET_WIDTH, rows * (height + LABEL)), "#444")
        for place, (name, shot) in enumerate(shots[first : first + columns * rows]):
            left, top = place % columns * (width + 6), place // columns * (height + LABEL)
            ImageDraw.Draw(sheet).text((left + 4, top + 2), name, "white", font)
            sheet.paste(shot.resize((width, height), Image.Resampling.LANCZOS), (left, top + LABEL))
        sheet.save(folder / f"{size[0]}x{size[1]}-{number:02}.png")


def main(folder, seats="8", size=None, language="en"):
    if not size:  # a process has one window
        for size in SIZES:
            subprocess.run([sys.executable, "-m", __spec__.name, folder, seats, size], check=True)
        return
    pixels = tuple(map(int, size.split("x")))
    shots = dict(screens(pixels, int(seats), language))
    (Path(folder) / size).mkdir(parents=True, exist_ok=True)
    for name, shot in shots.items():
        shot.save(Path(folder) / size / f"{name}.png")
    lay_out(list(shots.items()), Path(folder), pixels)
    print(f"{len(shots)} screens at {size}, in {folder}")


if __name__ == "__main__":
    main(*sys.argv[1:])
