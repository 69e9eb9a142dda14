"""Rebuild `docs/images/` from the running games. Needs Pillow and the DejaVu Sans Mono font."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from thsdos.engine.turns import played_out
from thsdos.games.poker.match import computers_try
from thsdos.games.poker.rules import DISCARD, Settings, space_name
from tools.pseudo_terminal import ROOT, Program, command, environment

CELL_WIDTH, CELL_HEIGHT = 12, 24
GAP = 16
IMAGES = ROOT / "docs" / "images"
_NAMED = {"brown": "#aa5500", "white": "#aaaaaa", "green": "#00aa00", "red": "#aa0000"}
_BLOCKS = {
    "█": (0, 0, CELL_WIDTH, CELL_HEIGHT),
    "▀": (0, 0, CELL_WIDTH, CELL_HEIGHT // 2),
    "▄": (0, CELL_HEIGHT // 2, CELL_WIDTH, CELL_HEIGHT),
    "▌": (0, 0, CELL_WIDTH // 2, CELL_HEIGHT),
    "▐": (CELL_WIDTH // 2, 0, CELL_WIDTH, CELL_HEIGHT),
}


def _colour(name: str, default: str) -> str:
    if name == "default":
        return default
    return _NAMED.get(name, name) if name.isalpha() and set(name) - set("abcdef") else f"#{name}"


def picture(program: Program) -> Image.Image:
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
            if cell.data in _BLOCKS:
                tile.paste(ink, _BLOCKS[cell.data])
            else:
                ImageDraw.Draw(tile).text((0, 0), cell.data, ink, font)
            image.paste(tile, (x * CELL_WIDTH, y * CELL_HEIGHT))
    return image


def contact_sheet(pictures: list[Image.Image]) -> Image.Image:
    """Two to a row."""
    across, down = pictures[0].width + GAP, pictures[0].height + GAP
    sheet = Image.new("RGB", (2 * across - GAP, -(-len(pictures) // 2) * down - GAP), "white")
    for place, one in enumerate(pictures):
        sheet.paste(one, (place % 2 * across, place // 2 * down))
    return sheet


@contextmanager
def _running(name: str, *arguments: object) -> Iterator[Program]:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        line = command(name, "--sound", "bell", *arguments)
        with Program(line, folder, environment(folder), (80, 24)) as program:
            yield program.expect("help")


def _poker() -> Image.Image:
    deal = played_out(computers_try(Settings(), 33)).position
    typed = "".join(
        " d" if place == DISCARD else f" {space_name(place)}" for place in deal.places[:25]
    )
    with _running("poker", "--seed", deal.seed) as program:
        return picture(program.type(typed + " ").idle(1))


def _yes() -> Image.Image:
    with _running("yes", "--seed", 1988, "--computer", 2) as program:
        for game, kind in zip("112233445566112233", "uprkxihwpnmrwhiuxp", strict=True):
            program.type(f"sy10100y11100y{kind}y{game}y ").idle(0.4)
        return picture(program.type("tysy11010").idle(1))


def _typed(name: str, keys: str) -> Image.Image:
    with _running(name, "--seed", 1988) as program:
        return picture(program.type(keys).idle(1))


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    _poker().save(IMAGES / "poker.png", optimize=True)
    four = _typed("four", "4\r3\r11\r5\r10\r12\r18\r25\r17\r19\r")
    others = [_yes(), four, _typed("robin", "n" * 46), _typed("robin", "n" * 30 + "b")]
    contact_sheet(others).save(IMAGES / "games.png", optimize=True)


if __name__ == "__main__":
    main()
