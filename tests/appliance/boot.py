"""Boots the installed box under QEMU, and mistreats it. As root, with qemu-system-x86:

    python -m tests.appliance.boot DIR

It builds the image in DIR, and leaves a screenshot there for each step.
"""

import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import numpy as np

from kiosk.party.text import lines
from sounds import clip
from sounds.cache import Cache
from sounds.voice import USUAL
from tests.appliance.machine import PATIENCE, RATE, Machine, wait_for
from tests.sounds.likeness import likeness

DATA = "var/lib/thing-kiosk"
AS_THE_BOX = f"runuser -u thing-kiosk -- thing-kiosk --data-dir /{DATA}"
LOG = "journalctl -u thing-kiosk -o cat --no-pager"
WAV_HEADER = 44
LISTEN_BACK = 20  # seconds

# Places that are amber on one screen.
BANNER, ADD_NAMES, READY, RESUME = (200, 238), (420, 316), (500, 316), (260, 196)
PLAY = 450, 410
PARTY, NEXT, SKIP, PAUSE = (40, 330), (610, 294), (694, 452), (770, 452)
NOBODY = (313, 386), (38, 125), (487, 38), (487, 38), (762, 299)  # turned to each of five seats
AT_A_PAUSE = lines.PAUSED_IN_THE_DARK, lines.EYES_OPEN


def played(folder, wav):
    path = folder / f"{wav}.wav"
    stereo = path.read_bytes()[WAV_HEADER:] if path.exists() else b""
    left = clip.from_pcm(stereo[: len(stereo) // 4 * 4])[::2]
    times = np.arange(len(left) * clip.RATE // RATE) * RATE / clip.RATE
    return np.interp(times, np.arange(len(left)), left) if len(left) else left


def share_heard(folder, wav, phrase):
    """How much of the line was just played. It is sought in bits: an emulated card stutters."""
    cache = Cache(folder / "root" / DATA / "speech")
    spoken = cache.read(cache.path(*USUAL.recipe, phrase.wordings[0]))
    heard = played(folder, wav)[-LISTEN_BACK * clip.RATE :]
    bits = np.array_split(spoken, len(spoken) // (clip.RATE // 4))
    bits = [bit for bit in bits if bit.std() > 0.1]
    if len(heard) < len(spoken) or not heard.any():
        return 0
    return np.mean([likeness(heard, bit) > 0.9 for bit in bits])


def expect_speech(box, wav):
    """Pauses the night until the box is heard to say so. A still screen gives the fewest gaps."""
    for _ in range(6):
        let_night_fall(box)
        box.touch(*PAUSE)
        time.sleep(15)
        share = max(share_heard(box.folder, wav, phrase) for phrase in AT_A_PAUSE)
        never_said = share_heard(box.folder, wav, lines.INFECTED_WIN)
        wait_for("the pause", lambda: box.is_amber(RESUME))
        box.touch(*RESUME)
        wait_for("dusk", lambda: box.is_amber(READY))
        if share > 0.3 > never_said:
            print(f"ok  {wav}.wav has {share:.0%} of the line, and {never_said:.0%} of another")
            return
    raise AssertionError(f"no speech was found in {wav}.wav")


def start_a_game(box):
    box.touch(*PARTY)
    box.expect("2 a panel that came late works", ADD_NAMES)
    box.touch(*ADD_NAMES)
    for key in range(5):
        box.touch(50 + 78 * key, 205)
        box.touch(690 if key < 4 else 510, 436)  # Next name, and at last Done
    box.touch(*NEXT)
    wait_for("the choice of a game", lambda: box.is_amber(PLAY))
    box.touch(*PLAY)
    while not box.is_amber(READY):
        box.touch(*RESUME if has_fallen_behind(box) else SKIP)
    box.expect("3 the first dusk", READY)


def has_fallen_behind(box):
    """An emulated GPU can take seconds over a frame, and the box then rightly pauses."""
    if is_paused := box.is_amber(RESUME):
        print("    it has fallen behind")
    return is_paused


def is_dark(box):
    return not any(box.screen()[:3])  # only the night's screens are black


def name_nobody(box):
    """If the first night's naming is on."""
    for place in NOBODY:
        if is_dark(box) or box.is_amber(READY) or box.is_amber(RESUME):
            return
        box.touch(*place)


def play_on_until(box, condition):
    def is_met():
        if box.is_amber(READY):  # which is also where Begin is
            box.touch(*READY)
            name_nobody(box)
        elif has_fallen_behind(box):
            box.touch(*RESUME)
        else:
            return condition() and not box.is_amber(RESUME)
        return False

    wait_for("the night", is_met)


def let_night_fall(box):
    play_on_until(box, lambda: is_dark(box))
    time.sleep(3)


def knock_the_speaker_out_in_the_night(box):
    expect_speech(box, "before")
    let_night_fall(box)
    box.unplug("before")
    box.expect("4 paused without the speaker", RESUME)
    wait_for("the reason", lambda: "has gone" in box.shell(LOG))
    box.plug_in("usb-audio", "after", audiodev="after")
    wait_for("the sound", lambda: "Sound is on QEMU USB" in box.shell(LOG).split("has gone")[-1])
    box.expect("5 the sound is back", RESUME)
    box.touch(*RESUME)
    box.expect("6 dusk again", READY)
    expect_speech(box, "after")
    play_on_until(box, lambda: "first_infected" in box.shell(f"{AS_THE_BOX} export"))
    assert not played(box.folder, "jack").any(), "something was said into the empty jack"


def main(folder):
    subprocess.run([Path(__file__).with_name("image"), folder], check=True)
    with closing(Machine(folder, "before", "after")) as box:
        box.plug_in("usb-audio", "before", audiodev="before")
        box.expect("1 home with no login", BANNER)
        box.plug_in_a_panel()
        start_a_game(box)
        knock_the_speaker_out_in_the_night(box)
        for number, signal in (7, "KILL"), (8, "STOP"):
            box.restarts_after(signal)
            box.expect(f"{number} back after SIG{signal}", BANNER)
        print(box.shell(LOG))
    with closing(Machine(folder, "speaker")) as box:
        box.plug_in("usb-audio", "speaker", audiodev="speaker")
        box.plug_in("usb-tablet", "tablet")
        box.expect("9 an offer to resume after a power cut", BANNER)
        assert "first_infected" in box.shell(f"{AS_THE_BOX} export")
        box.shell("systemctl stop thing-kiosk")
        print(report := box.shell(f"cd /root && {AS_THE_BOX} doctor"))
        assert ("FAIL" in report, "kmsdrm, with vsync on" in report) == (False, True)
        box.shell("systemctl start thing-kiosk")
        box.expect("10 home after doctor", BANNER)
        box.click(724, 390)  # Settings
        wait_for("the settings", lambda: box.is_amber((270, 410)))
        box.click(660, 242)  # Shut down
        box.expect("11 are you sure", (400, 345))
        box.click(480, 322)
        box.qemu.wait(PATIENCE)
        print("ok  12 shut down from the screen")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
