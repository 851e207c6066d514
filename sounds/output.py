"""One stream to one sound device. It stays open, so that HDMI can't doze and swallow a word."""

from collections.abc import Callable, Generator, Iterable
from contextlib import suppress

import miniaudio
from miniaudio import Backend, ffi

from sounds import card_volume
from sounds.clip import RATE, Clip, SoundError
from sounds.devices import Device, DeviceKind, named

Read = Callable[[int], Clip]

# It takes samples in real time, and drops them.
NOWHERE = Device("", DeviceKind.OTHER, Backend.NULL, (None,))

_PERIOD_MS = 10
_PERIODS = 6


class Output:
    def __init__(self, read: Read, device: Device) -> None:
        """Plays what `read` returns."""
        self.device = device
        self.pulls = 0  # how often the device has asked for samples
        for address in device.ids:
            with suppress(miniaudio.MiniaudioError):
                self._stream = _open(device.backend, address)
                next(samples := self._samples(read))
                self._stream.start(samples)
                self.turn_up()
                return
        raise SoundError(f"{device.name} can't be opened")

    def turn_up(self) -> None:
        """Sets a card's own volume. A desktop's is left as its user has it."""
        if self.device.card is not None:
            card_volume.turn_up(self.device.card)

    def close(self) -> None:
        self._stream.close()

    def _samples(self, read: Read) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            self.pulls += 1
            frames = yield read(frames).tobytes()


def worth_trying(found: list[Device], chosen: str | None, required: str | None) -> list[Device]:
    """The `chosen` device, if it is there; then the `required` one, or with none, all of them."""
    first = named(chosen, found) if chosen else []
    return first + (named(required, found) if required else found)


def open_first(read: Read, candidates: Iterable[Device]) -> Output | None:
    for device in candidates:
        with suppress(SoundError):
            return Output(read, device)
    return None


def _open(backend: Backend, address: bytes | None) -> miniaudio.PlaybackDevice:
    device_id = None
    if address is not None:
        device_id = ffi.new("ma_device_id*")
        ffi.memmove(device_id, address, len(address))
    return miniaudio.PlaybackDevice(
        output_format=miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=_PERIOD_MS,
        callback_periods=_PERIODS,
        backends=[backend],
        device_id=device_id,
        app_name="thing-kiosk",
    )
