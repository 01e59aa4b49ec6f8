"""Markdown tables of figures, each marked if it misses its target."""

from collections.abc import Iterable, Sequence

MISSED = " MISSED"


def figure(value: float, style: str, target: tuple[float, float] | None) -> str:
    is_missed = target and not target[0] <= value <= target[1]
    return format(value, style) + (MISSED if is_missed else "")


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
