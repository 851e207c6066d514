"""Keeps the sound on the best device that there is, as speakers are plugged in and knocked out."""

import asyncio
import itertools
import threading
from collections.abc import Callable
from typing import NoReturn

from sounds.devices import Device, DeviceKind, cards, devices
from sounds.output import NOWHERE, Output, Read, open_first, worth_trying
from sounds.silence import Gone, Silence, why_silent

_CHECK_EVERY = 0.25  # seconds. The rest count checks, so that a stall of our own loses no speaker.
_LOST_AFTER = 4
_TO_START = 8  # more, for a device that has just been opened
_RACING = 250  # pulls between two checks, which is ten times the pace of a card that is playing
_LOOK_EVERY = 2  # after a change, when a new card's permissions may not be set yet
_EAGER_FOR = 20
_SELDOM = 20  # while there is no sound: a cable in an HDMI port changes no list


class Playback:
    def __init__(self, read: Read) -> None:
        self.fault: Silence | None = None
        self.on_change: Callable[[], None] = lambda: None  # of the fault or the device, by `run`
        self._read = read
        self._output: Output | None = None
        self._chosen: str | None = None
        self._required: str | None = None
        # Devices that were there beside the speaker. None replaces it, as it may be an empty jack.
        self._bystanders: set[str] = set()
        self._lock = threading.Lock()

    @property
    def device(self) -> Device:
        return self._output.device if self._output else NOWHERE

    def choose(self, chosen: str | None, required: str | None) -> None:
        """As for `worth_trying`. With no device, the samples are still taken, and dropped."""
        self.close()
        with self._lock:
            self._chosen, self._required, self.fault = chosen, required, None
            self._output = Output(self._read, NOWHERE)
        self._look()

    def close(self) -> None:
        with self._lock:
            if self._output:
                self._output.close()
            self._output = None

    async def run(self) -> NoReturn:
        """miniaudio doesn't say when a card goes, so this watches that it still takes samples."""
        watched, pulls, missed = self._output, 0, -_TO_START
        known_cards, since_change = cards(), 0
        while True:
            await asyncio.sleep(_CHECK_EVERY)
            if self._output is not watched:
                watched, pulls, missed = self._output, 0, -_TO_START
            is_racing = False  # a card whose writes fail can pull samples without pause
            if watched and self.device is not NOWHERE:
                is_racing = watched.pulls - pulls > _RACING
                missed, pulls = missed + 1 if watched.pulls == pulls else 0, watched.pulls
                if missed >= _LOST_AFTER:
                    self._give_up(watched)
                    self.on_change()
                    since_change = 0
            since_change += 1
            if known_cards != (known_cards := cards()):
                since_change = 0
            is_eager = since_change <= _EAGER_FOR and since_change % _LOOK_EVERY == 0
            if is_eager or is_racing or (self.fault and since_change % _SELDOM == 0):
                before = self.fault, self.device
                await asyncio.to_thread(self._look)
                if before != (self.fault, self.device):
                    self.on_change()

    def _give_up(self, output: Output) -> None:
        # Closing waits for the device's own thread, which may be stuck in the driver.
        threading.Thread(target=output.close, daemon=True).start()
        self._output, self.fault = Output(self._read, NOWHERE), Gone(output.device.name)

    def _look(self) -> None:
        """Moves to a better device, if one opens."""
        with self._lock:
            if not self._output:
                return
            found = devices()
            if self.device not in (NOWHERE, *found):
                self._give_up(self._output)
                return
            is_gone = isinstance(self.fault, Gone)
            shunned = self._bystanders if is_gone else set()
            wanted = worth_trying(found, self._chosen, self._required)
            better = itertools.takewhile(lambda device: device != self.device, wanted)
            if output := open_first(self._read, (d for d in better if d.name not in shunned)):
                self._output.close()
                self._output, self.fault = output, None
                others = (d for d in found if d.kind is not DeviceKind.USB and d != output.device)
                self._bystanders = {device.name for device in others}
            elif self.device is NOWHERE and not is_gone:
                self.fault = why_silent(found, self._required)
            else:
                self._output.turn_up()  # the system may set a new card's volume after we have
