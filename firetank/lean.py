"""Imports libraries without the parts that the game never uses, which would double its memory."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib import import_module
from types import ModuleType


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with without("numpy", "pkg_resources", "pygame.font", "pygame.scrap", "pygame.sysfont"):
        import pygame  # noqa: F401


def without(*names: str) -> AbstractContextManager[None]:
    """Make importing these fail for a while, so that a library which can do without them does."""
    return _standing_in(dict.fromkeys(names))


def import_gpiozero() -> None:
    """It cannot do without these, but only its LEDs, sensors and plug-ins ever call them."""
    names: tuple[str, ...] = (
        "colorzero",
        "importlib.metadata",
        "importlib.resources",
        "pprint",
        "statistics",
    )
    names += ("gpiozero.boards", "gpiozero.internal_devices", "gpiozero.spi_devices")
    backports: dict[str, ModuleType | None] = dict.fromkeys(
        ("importlib_metadata", "importlib_resources")
    )
    with _standing_in(backports | {name: _Postponed(name) for name in names}):
        import gpiozero  # noqa: F401


class _Postponed(ModuleType):
    """Stands for a module, which is imported only when one of its functions is called."""

    def __getattr__(self, name: str) -> Callable[..., object]:
        if name.startswith("__"):
            raise AttributeError(name)

        def call(*arguments: object, **keywords: object) -> object:
            return getattr(import_module(self.__name__), name)(*arguments, **keywords)

        return call


@contextmanager
def _standing_in(stand_ins: dict[str, ModuleType | None]) -> Iterator[None]:
    absent = {name: module for name, module in stand_ins.items() if name not in sys.modules}
    sys.modules.update(absent)  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in absent:
            del sys.modules[name]
