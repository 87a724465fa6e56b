#!/usr/bin/env python3
"""Write docs/glyphs.md and its pictures from the font and the glyph names. Needs Pillow."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parent.parent
PITCH = 12  # Dots from one glyph to the next on the sheet.
SCALE = 5
PAGE, CELL, DOT, LABEL = range(4)
PALETTE = bytes.fromhex("1c2024 000000 f0f4f0 60b0d0")

INTRO = """\
# Glyphs

<!-- Written by scripts/font_table.py; edit that or the font, not this page. -->

The built-in font has 256 glyphs of 8x8 dots, in the order of the Superboard II character set.
The drawings, in [fonts/superboard.txt](../fonts/superboard.txt), are our own. The names and the
Unicode matches are model-labelled.

![All 256 glyphs. The row gives the first hex digit of the code, the column the second.](images/glyphs.png)

To show a glyph, print its `glyph::` constant, any of its Unicode characters, or `U+E100` plus its
code: `glyph::PLANE_UP`, `'🛧'` and `'\\u{E1EC}'` all show glyph 236. A picture two cells wide is one
string constant, which the table lists at both halves.

The table leaves out ASCII, which prints as itself. Characters that few fonts have appear as code
points.

| Code | Hex | `glyph::` name | Unicode | Description |
|---|---|---|---|---|
"""

EXTRAS = """
## Beyond the 256

These are drawn in [fonts/extras.txt](../fonts/extras.txt), and complete code page 437:

{chars}

![The same characters as the built-in font draws them.](images/extras.png)

Box lines (U+2500 to U+257F), blocks and shades (U+2580 to U+259F) and Braille (U+2800 to U+28FF)
are drawn by rule, so that they join in a font of any size.
"""


@dataclass
class Glyph:
    code: int
    chars: list[str]
    description: str
    rows: list[str]


def read_font() -> list[Glyph]:
    text = (ROOT / "fonts/superboard.txt").read_text(encoding="utf-8")
    lines = [line for line in text.splitlines() if line and not line.startswith(";")]
    font = []
    for at in range(0, len(lines), 9):
        code, points, _stand_in, description = lines[at].split(" ", 3)
        chars = [chr(int(point, 16)) for point in re.findall(r"U\+(\w+)", points)]
        font.append(Glyph(int(code), chars, description, lines[at + 1 : at + 9]))
    return font


def read_extras() -> dict[str, list[str]]:
    """Map each character to its rows."""
    text = (ROOT / "fonts/extras.txt").read_text(encoding="utf-8")
    lines = [line.split() for line in text.splitlines() if line and not line.startswith(";")]
    extras = {}
    for at in range(0, len(lines), 9):
        for char, *rows in zip(*lines[at : at + 9]):
            extras[char] = rows
    return extras


def read_names() -> dict[int, list[str]]:
    """Map each code to the constants that hold it."""
    source = (ROOT / "src/screen/glyph.rs").read_text(encoding="utf-8")
    names: dict[int, list[str]] = {}
    for name, kind, value in re.findall(r"pub const (\w+): ([^=]+)=([^;]+);", source):
        for index, code in enumerate(re.findall(r"\\u\{E1(\w\w)\}", value)):
            label = f"{name}[{index}]" if kind.startswith("[") else name
            names.setdefault(int(code, 16), []).append(f"`{label}`")
    return names


def page(columns: int, rows: int) -> Image.Image:
    image = Image.new("P", (columns * PITCH + 2, rows * PITCH + 2), PAGE)
    image.putpalette(PALETTE)
    return image


def draw(image: Image.Image, rows: list[str], column: int, row: int, ink: int, paper: int) -> None:
    for y, dots in enumerate(rows, row * PITCH + 2):
        for x, dot in enumerate(dots, column * PITCH + 2):
            image.putpixel((x, y), ink if dot == "#" else paper)


def save(image: Image.Image, name: str) -> None:
    large = image.resize((image.width * SCALE, image.height * SCALE), Image.Resampling.NEAREST)
    large.save(ROOT / "docs/images" / name, optimize=True)


def sheet(font: list[Glyph]) -> Image.Image:
    image = page(17, 17)
    for at, digit in enumerate(b"0123456789ABCDEF", 1):
        draw(image, font[digit].rows, at, 0, LABEL, PAGE)
        draw(image, font[digit].rows, 0, at, LABEL, PAGE)
    for glyph in font:
        draw(image, glyph.rows, glyph.code % 16 + 1, glyph.code // 16 + 1, DOT, CELL)
    return image


def extras_sheet(extras: dict[str, list[str]]) -> Image.Image:
    image = page(17, math.ceil(len(extras) / 17))
    for at, rows in enumerate(extras.values()):
        draw(image, rows, at % 17, at // 17, DOT, CELL)
    return image


def table(font: list[Glyph], names: dict[int, list[str]]) -> str:
    text = ""
    for glyph in font:
        if any(char.isascii() for char in glyph.chars):
            continue
        name = ", ".join(names.get(glyph.code, []))
        chars = " ".join(c if ord(c) < 0x2B00 else f"U+{ord(c):04X}" for c in glyph.chars)
        text += f"| {glyph.code} | {glyph.code:02X} | {name} | {chars} | {glyph.description} |\n"
    return text


def main() -> None:
    font, extras = read_font(), read_extras()
    save(sheet(font), "glyphs.png")
    save(extras_sheet(extras), "extras.png")
    text = INTRO + table(font, read_names()) + EXTRAS.format(chars=" ".join(extras))
    (ROOT / "docs/glyphs.md").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
