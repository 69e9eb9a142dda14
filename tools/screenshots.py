"""Rebuild `docs/images/` from the running games. Needs Pillow, Chromium and DejaVu Sans Mono."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import sync_playwright

from tests.guests.browser import Browser
from tests.guests.pages import link_on
from thsdos.engine.match import played_out
from thsdos.engine.seats import Level, Seat
from thsdos.games.poker.match import computers_try
from thsdos.games.poker.rules import DISCARD, space_name
from thsdos.games.poker.rules import Settings as PokerSettings
from thsdos.games.yes.match import Settings, YesMatch
from tools import pseudo_terminal
from tools.driving import ROOT, Driven, command, environment
from tools.yes_keys import keys_for

assert sys.platform != "win32"

CELL_WIDTH, CELL_HEIGHT = 12, 24
GAP = 16
IMAGES = ROOT / "docs" / "images"
F3, F4 = "\x1bOR", "\x1bOS"
_NAMED = {"brown": "#aa5500", "white": "#aaaaaa", "green": "#00aa00", "red": "#aa0000"}
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # a bit each, from top left; fonts leave gaps round these


def _colour(name: str, default: str) -> str:
    if name == "default":
        return default
    return _NAMED.get(name, name) if name.isalpha() and set(name) - set("abcdef") else f"#{name}"


def picture(program: Driven) -> Image.Image:
    font = ImageFont.truetype("DejaVuSansMono.ttf", 20)
    screen = program.screen
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink, paper = _colour(cell.fg, "#aaaaaa"), _colour(cell.bg, "#000000")
            if cell.reverse:
                ink, paper = paper, ink
            tile = Image.new("RGB", (CELL_WIDTH, CELL_HEIGHT), paper)
            if cell.data in _QUARTERS:
                _fill_quarters(tile, _QUARTERS.index(cell.data), ink)
            else:
                ImageDraw.Draw(tile).text((0, 0), cell.data, ink, font)
            image.paste(tile, (x * CELL_WIDTH, y * CELL_HEIGHT))
    return image


def _fill_quarters(tile: Image.Image, bits: int, ink: str) -> None:
    across, down = CELL_WIDTH // 2, CELL_HEIGHT // 2
    for quarter in range(4):
        if (bits >> quarter) & 1:
            x, y = across * (quarter % 2), down * (quarter // 2)
            tile.paste(ink, (x, y, x + across, y + down))


def contact_sheet(pictures: list[Image.Image]) -> Image.Image:
    """Two to a row."""
    across, down = pictures[0].width + GAP, pictures[0].height + GAP
    sheet = Image.new("RGB", (2 * across - GAP, -(-len(pictures) // 2) * down - GAP), "white")
    for place, one in enumerate(pictures):
        sheet.paste(one, (place % 2 * across, place // 2 * down))
    return sheet


@contextmanager
def _running(line: str) -> Iterator[Driven]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        name, *flags = line.split()
        words = command(name, "--sound", "bell", *flags)
        with pseudo_terminal.Program(words, folder, environment(folder), (80, 24)) as program:
            yield program.expect("help")


def _shots(line: str, *keys: str) -> list[Image.Image]:
    """A picture after each run of keys."""
    with _running(line) as program:
        return [picture(program.type(run).idle(4)) for run in keys]


def _poker() -> list[Image.Image]:
    deal = played_out(computers_try(PokerSettings(), 33)).position
    places = ("d" if place == DISCARD else space_name(place) for place in deal.places[:25])
    return _shots(f"poker --seed {deal.seed}", "".join(f" {place}" for place in places) + " ")


def _yes() -> list[Image.Image]:
    """One moment of one sheet, in both views."""
    model = played_out(YesMatch(Settings(), [Seat(level=Level.PERFECT)] * 2, 1988))
    match, keys = model.branch(0), ""
    for move in model.moves:
        if len(match.moves) > 300 and not match.position.shakes:
            break
        keys += "".join(keys_for(match, move))
        match.play(move)
    line = f"yes --view modern --names Ann,Bob --seed {model.seed}"
    return _shots(line, f"{keys}{F3}tysy", f"{F3}45")


def _guests() -> Image.Image:
    """The host's screen, and a phone at each game."""
    scenes = [
        ("yes --games 2 --names Ann", "Play", " \r", ["Shake", "Die 2", "Die 4"]),
        ("four --names Ann --moves 3535536566633216", "Play", "1", []),
        ("robin", "2 cards", " " * 20, ["More", "Mark for me"]),
    ]
    pictures: list[Image.Image] = []
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for line, choice, keys, buttons in scenes:
            with _running(f"{line} --seed 1988 --share 127.0.0.1:0") as host:
                guest = Browser(chromium, host, link_on(host)).join("Bob", choice)
                pictures = pictures or [picture(host.expect("Bob").type("\x1b[A").idle(1))]
                host.type(f"\r{keys}").idle(1)
                for label in buttons:
                    guest.press(label).host.idle(2)
                phone = Image.open(BytesIO(guest.page.screenshot()))
                height = pictures[0].height
                pictures.append(phone.resize((phone.width * height // phone.height, height)))
    strip = Image.new("RGB", (sum(one.width + GAP for one in pictures) - GAP, height), "white")
    for place, one in enumerate(pictures):
        strip.paste(one, (sum(left.width + GAP for left in pictures[:place]), 0))
    return strip


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    for name, image in zip(("yes-classic", "yes-modern"), _yes(), strict=True):
        image.save(IMAGES / f"{name}.png", optimize=True)
    four, game = "four --names Ann,Bob --moves", "353553656663321617613251151722227744"
    others = [
        *_shots(f"{four} {game[:13]}", "x\b", f"{F3}w"),
        *_shots("robin --seed 1988 --cards 1-60", "n" * 30, "b"),
        *_poker(),
        *_shots(f"{four} {game}", F4),
    ]
    contact_sheet(others).save(IMAGES / "games.png", optimize=True)
    _guests().save(IMAGES / "guests.png", optimize=True)


if __name__ == "__main__":
    main()
