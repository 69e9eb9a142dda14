"""What every command is told, besides its own words and flags."""

from argparse import Namespace

from thsdos.pc.disk import Disk


class Options(Namespace):
    disk: Disk
    printer: str | None
    paper: str | None
    at_prompt: bool  # rather than on the system's command line
