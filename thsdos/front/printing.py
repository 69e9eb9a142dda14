"""Printing from a command line, asking before any file is replaced."""

from thsdos.pc import console
from thsdos.pc.printer import Printer
from thsdos.pc.printout import Printout
from thsdos.pc.refusal import Refusal


def declined(printer: Printer) -> str:
    return f"Not printed: {printer.destination} was left as it is."


def print_now(printer: Printer, printout: Printout) -> None:
    if printer.would_replace and not console.confirm(f"{printer.destination} exists. Replace it"):
        raise Refusal(declined(printer))
    console.say(printer.print(printout))
