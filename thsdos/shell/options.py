"""What every command is told, besides its own words and flags."""

from typing import Any, NamedTuple

from thsdos.pc.disk import Disk
from thsdos.pc.printer import Printer


class Options(NamedTuple):
    printer: Printer
    at_prompt: bool  # rather than on the system's command line

    @property
    def disk(self) -> Disk:
        return self.printer.disk

    @property
    def as_flags(self) -> dict[str, Any]:
        return {"disk": self.disk, "printer": self.printer.destination, "paper": self.printer.paper}

    @classmethod
    def taken_from(cls, flags: dict[str, Any], at_prompt: bool) -> "Options":
        """Leaves the other flags in `flags`."""
        return cls(Printer(flags.pop("printer"), flags.pop("disk"), flags.pop("paper")), at_prompt)
