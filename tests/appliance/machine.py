"""A computer under QEMU. Nobody logs in: commands go to systemd's debug shell, by serial port."""

import json
import re
import socket
import subprocess
import time
from typing import NamedTuple

WIDTH, HEIGHT = 800, 480
PATIENCE = 400  # seconds: the processor and the GPU are both emulated
RATE = 48_000  # of the WAV files that its sound cards play into

_COMMON_PARTS = """
    -m 2G -nic none -kernel vmlinuz -initrd initrd.img -drive file=disk.img,format=raw,if=virtio
    -display none -device qemu-xhci -device intel-hda -device hda-output,audiodev=jack
    -qmp unix:qmp,server=on,wait=off -serial unix:serial,server=on,wait=off
"""


class Model(NamedTuple):
    qemu: str
    serial_port: str
    size: tuple[int, int]


PC = Model(
    "qemu-system-x86_64 -accel tcg -cpu Nehalem -smp 2 -machine pc,i8042=off,vmport=off"
    f" -vga none -device virtio-vga,xres={WIDTH},yres={HEIGHT}",
    "ttyS0",
    (WIDTH, HEIGHT),
)
# Its clock counts instructions, so that it keeps a beat however slowly it is emulated.
PI = Model(
    "qemu-system-aarch64 -machine virt -dtb pi.dtb -cpu cortex-a72 -icount shift=0,sleep=off"
    " -device virtio-gpu-pci,xres=720,yres=1280",
    "ttyAMA0",
    (720, 1280),
)


class Machine:
    """It has no pointer and no speaker until they are plugged in. Card 0 is an empty jack."""

    def __init__(self, folder, *wavs, model=PC):
        self.folder, (self.width, self.height) = folder, model.size
        kernel_line = (
            "root=/dev/vda rw quiet console=tty0 snd_usb_audio.index=1"
            f" systemd.debug_shell={model.serial_port}"
        )
        command = [*model.qemu.split(), *_COMMON_PARTS.split(), "-append", kernel_line]
        for wav in "jack", *wavs:
            (folder / f"{wav}.wav").unlink(missing_ok=True)
            command += ["-audiodev", f"wav,id={wav},path={wav}.wav,out.frequency={RATE}"]
        self.qemu = subprocess.Popen(command, cwd=folder)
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
        return (self.folder / "screen.ppm").read_bytes()[-self.width * self.height * 3 :]

    def is_amber(self, point):
        """As the lit key is, which is paler towards its top."""
        pixel = self.screen()[3 * (point[1] * self.width + point[0]) :][:3]
        red, green, blue = pixel.ljust(3, b"\0")  # the screen is smaller until its driver loads
        return red > 250 and 170 < green < 205 and blue < 90

    def expect(self, step, point):
        began = time.monotonic()
        wait_for(step, lambda: self.is_amber(point))
        self.passed(step, f"{time.monotonic() - began:.0f} s")

    def passed(self, step, detail=""):
        self._ask("screendump", filename=f"{step.replace(' ', '-')}.png", format="png")
        print(f"ok  {step}", *[f"({detail})"] * bool(detail), flush=True)

    def press(self, *keys):
        """Together, on a USB keyboard."""
        self._ask("send-key", keys=[{"type": "qcode", "data": key} for key in keys])
        time.sleep(1)

    def type_a_line(self, text):
        for letter in text:
            self.press({" ": "spc", "-": "minus"}.get(letter, letter))
        self.press("ret")

    def plug_in(self, driver, name, **options):
        self._ask("device_add", driver=driver, id=name, **options)

    def unplug(self, name):
        self._ask("device_del", id=name)

    def plug_in_a_panel(self):
        self.shell("modprobe uinput; mkfifo /run/taps")
        panel = "exec python3 /srv/thing-kiosk/tests/appliance/panel.py <>/run/taps"
        self.shell(f"systemd-run -q sh -c '{panel}'")
        wait_for("the panel", lambda: "Test panel" in self.shell("cat /proc/bus/input/devices"))
        self.shell("udevadm settle; sleep 2")

    def touch(self, x, y):
        self._answered(lambda: self.shell(f"echo {x} {y} >/run/taps"))

    def click(self, x, y):
        """With a USB tablet, which is a mouse to the box."""

        def send():
            place = {"x": 32767 * x // WIDTH, "y": 32767 * y // HEIGHT}
            moves = [{"type": "abs", "data": {"axis": a, "value": at}} for a, at in place.items()]
            button = (
                [{"type": "btn", "data": {"button": "left", "down": d}}] for d in (True, False)
            )
            for events in moves, *button:
                self._ask("input-send-event", events=events)
                time.sleep(0.3)

        self._answered(send)

    def _answered(self, act):
        before = self.screen()
        act()
        wait_for("an answer to a touch", lambda: self.screen() != before)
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
