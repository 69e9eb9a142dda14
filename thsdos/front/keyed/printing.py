"""Printing from a game or from a command line, asking before any file is replaced."""

from argparse import Namespace
from functools import partial

from thsdos.front.keyed.dialogs import confirm
from thsdos.front.keyed.services import Dos
from thsdos.pc import console
from thsdos.pc.printer import Printer
from thsdos.pc.printout import Printout
from thsdos.pc.refusal import Refusal


def chosen_printer(options: Namespace) -> Printer:
    return Printer(options.printer, options.disk, options.paper)


def _declined(printer: Printer) -> str:
    return f"Not printed: {printer.destination} was left as it is."


def print_now(printer: Printer, printout: Printout) -> None:
    if printer.would_replace and not console.confirm(f"{printer.destination} exists. Replace it"):
        raise Refusal(_declined(printer))
    console.say(printer.print(printout))


def print_in_background(dos: Dos, printout: Printout) -> None:
    printer = chosen_printer(dos.options)

    def send() -> None:
        printer.reserve()
        dos.status.tell(f"{printout.title} is on its way to the printer...")
        dos.printing.start(partial(printer.print, printout), dos.status.tell)

    if printer.would_replace:
        declined = partial(dos.status.tell, _declined(printer))
        confirm(dos, "Printer", [f"{printer.destination} exists.", "Replace it?"], send, declined)
    else:
        send()
