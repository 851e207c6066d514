"""Boots the installed box under QEMU, and mistreats it. As root, with qemu-system-x86:

    python -m tests.appliance.boot DIR

It builds the image in DIR, and leaves a screenshot there for each step. Nobody logs in: the
signals are sent from systemd's debug shell, on the serial port.
"""

import json
import re
import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

WIDTH, HEIGHT = 800, 480
AMBER = (255, 178, 30)
WAV_HEADER = 44
PATIENCE = 400  # seconds: the processor and the GPU are both emulated

PARTY_GAME, RESUME, ADD_NAMES = (40, 330), (200, 232), (420, 316)


class Machine:
    def __init__(self, folder):
        self.folder = folder
        kernel_line = "root=/dev/vda rw quiet systemd.debug_shell=ttyS0"
        self.qemu = subprocess.Popen(
            [
                *(
                    "qemu-system-x86_64",
                    "-accel",
                    "tcg",
                    "-cpu",
                    "Nehalem",
                    "-m",
                    "2G",
                    "-smp",
                    "2",
                    "-nic",
                    "none",
                ),
                *("-kernel", "vmlinuz", "-initrd", "initrd.img", "-append", kernel_line),
                *("-drive", "file=disk.img,format=raw,if=virtio", "-display", "none"),
                *("-vga", "none", "-device", f"virtio-vga,xres={WIDTH},yres={HEIGHT}"),
                *("-device", "qemu-xhci", "-device", "usb-tablet"),
                *("-audiodev", "wav,id=out,path=heard.wav", "-device", "intel-hda"),
                *("-device", "hda-output,audiodev=out"),
                *(
                    "-qmp",
                    "unix:qmp,server=on,wait=off",
                    "-serial",
                    "unix:serial,server=on,wait=off",
                ),
            ],
            cwd=folder,
        )
        self._qmp, self._serial = self._connect("qmp"), self._connect("serial")
        self._qmp.readline()
        self._ask("qmp_capabilities")

    def close(self):
        """Pulls the plug."""
        self.qemu.kill()
        self.qemu.wait()

    def _connect(self, name):
        channel = socket.socket(socket.AF_UNIX)
        wait_for(f"QEMU's {name}", lambda: channel.connect_ex(str(self.folder / name)) == 0)
        channel.settimeout(PATIENCE)
        return channel.makefile("rw", errors="replace")

    def _ask(self, command, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._qmp, flush=True)
        while "event" in (answer := json.loads(self._qmp.readline())):
            pass
        assert "return" in answer, answer

    def shell(self, command):
        print(f'echo; echo "<$({command})>" done', file=self._serial, flush=True)
        text = ""
        while not (found := re.search(r"^<(.*)> done", text, re.DOTALL | re.MULTILINE)):
            text += self._serial.readline()
        return found[1].strip()

    def screen(self):
        self._ask("screendump", filename="screen.ppm")
        return (self.folder / "screen.ppm").read_bytes()[-WIDTH * HEIGHT * 3 :]

    def is_amber(self, point):
        return tuple(self.screen()[3 * (point[1] * WIDTH + point[0]) :][:3]) == AMBER

    def expect(self, step, point):
        began = time.monotonic()
        wait_for(step, lambda: self.is_amber(point))
        self._ask("screendump", filename=f"{step.replace(' ', '-')}.png", format="png")
        print(f"ok  {step} ({time.monotonic() - began:.0f} s)", flush=True)

    def touch(self, x, y):
        before = self.screen()
        place = {"x": 32767 * x // WIDTH, "y": 32767 * y // HEIGHT}
        moves = [{"type": "abs", "data": {"axis": axis, "value": at}} for axis, at in place.items()]
        for events in (
            moves,
            *([{"type": "btn", "data": {"button": "left", "down": d}}] for d in (True, False)),
        ):
            self._ask("input-send-event", events=events)
            time.sleep(0.3)
        wait_for(f"an answer to a touch at {x}, {y}", lambda: self.screen() != before)
        time.sleep(1)

    def restarts_after(self, signal):
        def main_pid():
            return self.shell("systemctl show -P MainPID thing-kiosk")

        old = main_pid()
        self.shell(f"kill -{signal} {old}")
        wait_for("a new process", lambda: main_pid() not in (old, "0"))
        wait_for(
            "it to be ready", lambda: self.shell("systemctl is-active thing-kiosk") == "active"
        )


def wait_for(what, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(1)


def main(folder):
    subprocess.run([Path(__file__).with_name("image"), folder], check=True)
    with closing(Machine(folder)) as box:
        box.expect("1 home with no login", PARTY_GAME)
        for number, signal in ((2, "KILL"), (3, "STOP")):
            box.restarts_after(signal)
            box.expect(f"{number} back after SIG{signal}", PARTY_GAME)
        box.touch(*PARTY_GAME)
        box.expect("4 a touch works", ADD_NAMES)
        box.touch(*ADD_NAMES)
        for key in range(5):
            box.touch(50 + 78 * key, 205)
            box.touch(690 if key < 4 else 510, 436)  # Next name, and at last Done
        for place in (590, 296), (680, 388), (694, 452):  # Next, Start, Skip
            box.touch(*place)
        box.expect("5 the first dusk", (310, 316))
        box.touch(400, 296)
        export = "runuser -u thing-kiosk -- thing-kiosk --data-dir /var/lib/thing-kiosk export"
        wait_for("a first infected", lambda: "first_infected" in box.shell(export))
        wait_for("sound", lambda: any((folder / "heard.wav").read_bytes()[WAV_HEADER:]))
        print("ok  the sound card has played something")
        print(box.shell("journalctl -u thing-kiosk -o cat --no-pager | tail -20"))
    with closing(Machine(folder)) as box:
        box.expect("6 an offer to resume after a power cut", RESUME)
        box.touch(724, 390)  # Settings
        box.touch(400, 304)  # Shut down
        box.expect("7 are you sure", (400, 345))
        box.touch(480, 322)
        box.qemu.wait(PATIENCE)
        print("ok  8 shut down from the screen")


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
