"""Writes the icon that is drawn in assets/logo.txt in each system's format: icons.py FOLDER."""

import struct
import sys
import zlib
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"


def source_lines(name):
    lines = (line.strip() for line in (ASSETS / name).read_text(encoding="utf-8").splitlines())
    return [line for line in lines if line and not line.startswith(";")]


def drawing():
    """Rows of RGBA pixels. docs/art.md describes the two files."""
    inks = {".": bytes(4)}
    for line in source_lines("palette.txt"):
        symbol, colour, *_ = line.split()
        inks[symbol] = bytes.fromhex(colour.ljust(8, "f"))
    lines = source_lines("logo.txt")
    first = lines.index("= icon") + 1
    side = len(lines[first])
    return [[inks[symbol] for symbol in row] for row in lines[first : first + side]]


def png(rows, side):
    """`side` is a multiple of the drawing's, so that its pixels stay sharp."""
    times = side // len(rows)
    pixels = b"".join((b"\0" + b"".join(pixel * times for pixel in row)) * times for row in rows)
    header = struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(pixels, 9), b"IEND"]
    framed = (struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def ico(rows):
    pictures = {side: png(rows, side) for side in (32, 64, 128, 256)}
    table, offset = struct.pack("<HHH", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in pictures.items():
        table += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return table + b"".join(pictures.values())


def icns(rows):
    def block(kind, content):
        return kind + struct.pack(">I", 8 + len(content)) + content

    sides = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return block(b"icns", b"".join(block(kind, png(rows, side)) for kind, side in sides.items()))


def main(folder):
    rows = drawing()
    folder.mkdir(parents=True, exist_ok=True)
    for side in (32, 64, 128, 256):
        (folder / f"{side}x{side}.png").write_bytes(png(rows, side))
    (folder / "fall-in.ico").write_bytes(ico(rows))
    (folder / "fall-in.icns").write_bytes(icns(rows))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
