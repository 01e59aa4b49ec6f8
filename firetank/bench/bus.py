"""A PiTFT that is not there, which counts what the kernel would send to it."""

import time
from collections.abc import Sequence

import pygame

from firetank.devices.framebuffer import Geometry

PITFT = Geometry(320, 240, 16, 640, (0xF800, 0x07E0, 0x001F, 0), page_size=4096)


class Bus:
    """Each sync sends whole pages, from the first that was touched to the last."""

    geometry = PITFT

    def __init__(self, hertz: int | None = None) -> None:
        self.bytes_sent = 0
        self._hertz = hertz
        self._memory = memoryview(bytearray(PITFT.byte_count))
        self._first, self._end = PITFT.byte_count, 0

    def store(self, offset: int, pixels: bytes) -> None:
        end = offset + len(pixels)
        self._memory[offset:end] = pixels
        self._first, self._end = min(self._first, offset), max(self._end, end)

    def sync(self) -> None:
        page = PITFT.page_size
        span = min(-(-self._end // page) * page, PITFT.byte_count) - self._first // page * page
        self._first, self._end = PITFT.byte_count, 0
        self.bytes_sent += max(span, 0)
        if self._hertz:
            time.sleep(8 * max(span, 0) / self._hertz)

    def close(self) -> None:
        """There is nothing to give back."""


class WholeFrames:
    """The baseline display: converts every frame whole and sends it, with no comparing."""

    is_handheld = True

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._picture = pygame.Surface((PITFT.width, PITFT.height), 0, 16, PITFT.masks)

    def show(
        self, canvas: pygame.Surface, changed: Sequence[pygame.Rect], shake: object = None
    ) -> None:
        self._picture.blit(canvas, (0, 0))
        with memoryview(self._picture.get_buffer()) as pixels:  # type: ignore[arg-type]
            self._bus.store(0, pixels)  # type: ignore[arg-type]
        self._bus.sync()

    def handle(self, event: pygame.event.Event) -> None:
        """No event concerns it."""

    def close(self) -> None:
        """There is nothing to give back."""
