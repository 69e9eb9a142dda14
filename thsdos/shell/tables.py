"""Reports that are read as tables, or heard as sentences."""

import os
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from thsdos.front.startup.options import ViewName
from thsdos.pc.terminal import console
from thsdos.pc.text import padded, shortened, spoken, width

NAME_COLUMNS = 23
NOTHING = "-"


class Table(NamedTuple):
    """Each row begins with so many `names`, and goes on with figures."""

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    names: int = 1

    def drawn(self) -> Iterator[str]:
        texts = [list(map(str, row)) for row in (self.headings, *self.rows)]
        widths = [max(map(width, column)) for column in zip(*texts, strict=True)]
        for row in texts:
            left = [
                padded(shortened(name, NAME_COLUMNS), NAME_COLUMNS) for name in row[: self.names]
            ]
            right = [f" {text:>{wide}}" for text, wide in zip(row, widths, strict=True)][
                self.names :
            ]
            yield "  " + " ".join([*left, *right]).rstrip()

    def said(self) -> Iterator[str]:
        for row in self.rows:
            figures = [
                f"{heading.lower()} {_heard(figure)}".strip()
                for heading, figure in list(zip(self.headings, row, strict=True))[self.names :]
                if figure not in (NOTHING, "")
            ]
            yield f"{' against '.join(map(str, row[: self.names]))}: {', '.join(figures)}."


def _heard(figure: object) -> str:
    return spoken(figure) if isinstance(figure, int) else str(figure).replace("-", "minus ")


Report = Iterable[str | Table]


def is_aloud(view: ViewName | None) -> bool:
    return (view or os.environ.get("THSDOS_VIEW", "").lower()) == ViewName.LINES


def show(report: Report, aloud: bool) -> None:
    """Aloud there is no pager: a screen reader has its own ways to go back."""
    if not aloud:
        console.page(
            line for part in report for line in ([part] if isinstance(part, str) else part.drawn())
        )
        return
    for part in filter(None, report):
        for line in [part] if isinstance(part, str) else part.said():
            console.say(line)
