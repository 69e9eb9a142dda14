"""Something to print."""

from dataclasses import dataclass, field

FORM_FEED = "\f"


@dataclass
class Table:
    """A grid to be set large, where the printer can do that."""

    caption: str
    heads: list[str]
    rows: list[list[str]]


@dataclass
class Printout:
    title: str
    text: str
    tables: list[Table] = field(default_factory=list)  # the same as `text`, for a PDF
