"""Which characters a translation needs from its fonts, and which a font has."""

import struct
from pathlib import Path

GAME_FONT = Path(__file__).resolve().parents[2] / "ui/font/nunito-bold-subset.ttf"
# The game draws these as plain spaces, or not at all.
BLANKS = set("\n\u00a0\u202f")


def in_font(path):
    """The characters in a TrueType file's map of format 4."""
    if not path.exists():
        return set()
    font = path.read_bytes()

    def numbers(at, count):
        return struct.unpack_from(f">{count}H", font, at)

    (cmap,) = struct.unpack_from(">I", font, font.index(b"cmap") + 8)
    records = (struct.unpack_from(">HHI", font, cmap + 4 + 8 * index) for index in range(numbers(cmap + 2, 1)[0]))
    table = next(cmap + offset for _, _, offset in records if numbers(cmap + offset, 1) == (4,))
    count = numbers(table + 6, 1)[0] // 2
    ends, starts, deltas, offsets = (numbers(table + at, count) for at in (14, *(16 + 2 * n * count for n in (1, 2, 3))))
    found = set()
    for run in range(count):
        for code in range(starts[run], ends[run] + 1):
            listed = table + 16 + 6 * count + 2 * run + offsets[run] + 2 * (code - starts[run])
            if numbers(listed, 1)[0] if offsets[run] else (code + deltas[run]) % 65536:
                found.add(chr(code))
    return found


def beyond_game_font(texts):
    return set("".join(texts)) - BLANKS - in_font(GAME_FONT)


def needs(path, catalogue):
    """Each of a language's two fonts, with the characters that it must have. The browser draws the page's messages."""
    drawn = [form for key, message in catalogue.messages.items() if not key.startswith("page.") for form in message.forms]
    name = catalogue.messages.get("language.name")
    fonts = path.parent / "fonts"
    return {
        fonts / f"{path.stem}.ttf": beyond_game_font([*drawn, catalogue.header.get("X-Alphabet", "")]),
        fonts / f"{path.stem}.name.ttf": beyond_game_font(name.forms if name else []),
    }
