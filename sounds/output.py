"""The sound device. Its one stream stays open, so that HDMI can't doze and swallow a word."""

import os
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager

import miniaudio

from sounds.clip import RATE, Clip, SoundError

_PERIOD_MS = 10
_PERIODS = 6
_REAL = [backend for backend in miniaudio.Backend if backend is not miniaudio.Backend.NULL]


class Output:
    def __init__(
        self, read: Callable[[int], Clip], device: str | None = None, *, silent: bool = False
    ) -> None:
        """Plays what `read` returns, on the device whose name holds `device`, or the default.

        A `silent` output needs no device: it takes samples in real time, and drops them.
        """
        try:
            with _muted_stderr():
                backends, device_id = _find(device) if device and not silent else (_REAL, None)
                self._device = miniaudio.PlaybackDevice(
                    output_format=miniaudio.SampleFormat.FLOAT32,
                    nchannels=1,
                    sample_rate=RATE,
                    buffersize_msec=_PERIOD_MS,
                    callback_periods=_PERIODS,
                    backends=[miniaudio.Backend.NULL] if silent else backends,
                    device_id=device_id,
                    app_name="thing-kiosk",
                )
                stream = _stream(read)
                next(stream)
                self._device.start(stream)
        except miniaudio.MiniaudioError:
            raise SoundError(
                "No sound device could be opened. Plug in a speaker, and choose it in Settings"
            ) from None

    def close(self) -> None:
        self._device.close()


def _stream(read: Callable[[int], Clip]) -> Generator[bytes, int, None]:
    frames = yield b""
    while True:
        frames = yield read(frames).tobytes()


def device_names() -> list[str]:
    with _muted_stderr():
        return list(dict.fromkeys(name for name, _, _ in _devices()))


def _devices() -> Iterator[tuple[str, miniaudio.Backend, object]]:
    for backend in _REAL:
        try:
            devices = miniaudio.Devices([backend]).get_playbacks()
        except miniaudio.MiniaudioError:
            continue
        yield from (
            (d["name"], backend, d["id"]) for d in devices if "Discard all" not in d["name"]
        )


def _find(wanted: str) -> tuple[list[miniaudio.Backend], object]:
    devices = sorted(_devices(), key=lambda device: device[0] != wanted)
    for name, backend, device_id in devices:
        if wanted.casefold() in name.casefold():
            return [backend], device_id
    found = ", ".join(repr(name) for name, _, _ in devices) or "none"
    raise SoundError(f"No sound device is named {wanted!r}. Found: {found}. Choose one in Settings")


@contextmanager
def _muted_stderr() -> Iterator[None]:
    """ALSA prints a page for each card that it doesn't find. Our own error says it in a line."""
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as null:  # noqa: PTH123
            os.dup2(null.fileno(), 2)
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
