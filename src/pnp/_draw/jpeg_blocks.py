"""Crops a baseline JPEG without loss, as jpegtran does. The site needs it, as it has no Pillow.

A JPEG is a grid of minimum coded units (MCUs), usually of 16 by 16 pixels. Each holds a few blocks
of 8 by 8 samples. A block is its mean (the DC coefficient), written as the difference from the
previous block's, and then its detail (the AC coefficients). Cropping copies the detail bit for bit,
and writes the differences anew. See ITU-T T.81, annex F. Damaged data raises ValueError,
LookupError or struct.error.
"""

import math
import re
import struct
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from pnp._draw.areas import Polygon, Region, bounds, extent_between
from pnp._draw.jpeg_segments import (
    BASELINE_FRAME,
    HUFFMAN_TABLES,
    QUANTISATION_TABLES,
    RESTART_INTERVAL,
    SCAN,
    Jpeg,
)
from pnp._draw.subject import Thumbnail

SIDE = 8  # A block has this many samples a side.
_DC, _AC = 0x00, 0x10  # A Huffman table's id is one of these, plus its number.
_END_OF_BLOCK = 0
_LONGEST_CODE = 16
# The file's own DC table may lack a code that a new difference needs. This one has all twelve:
# the code for a difference of n bits is n, in four bits.
_FULL_DC_TABLE = bytes([_DC, 0, 0, 0, 12, *[0] * 12, *range(12)])

Coefficients = list[tuple[int, int]]  # These are a block's values but zeros, each after its index.


class _HuffmanTable:
    def __init__(self, definition: bytes) -> None:
        """Reads a definition: an id, the number of codes of each length, and their symbols."""
        self.definition = definition
        self.codes: dict[int, str] = {}
        # This gives the symbol and its code's length, for each value of the next sixteen bits.
        self.lookup: list[tuple[int, int]] = []
        symbols = iter(definition[1 + _LONGEST_CODE :])
        for length, count in enumerate(definition[1 : 1 + _LONGEST_CODE], 1):
            span = 1 << (_LONGEST_CODE - length)
            for symbol in islice(symbols, count):
                self.codes[symbol] = f"{len(self.lookup) // span:0{length}b}"
                self.lookup += [(symbol, length)] * span
            if len(self.lookup) > 1 << _LONGEST_CODE:
                raise ValueError("too many Huffman codes")


class _Component(NamedTuple):
    """One colour channel, which is Y, Cb or Cr."""

    across: int  # Each MCU has this many blocks across and down.
    down: int
    divisors: bytes  # There is one for each of a block's coefficients.
    dc: _HuffmanTable
    ac: _HuffmanTable


class _Block(NamedTuple):
    mean: int
    detail: str  # These are the coded bits, as the characters 0 and 1.


def _components(jpeg: Jpeg) -> list[_Component]:
    tables, rest = {}, jpeg.all(HUFFMAN_TABLES)
    while rest:
        end = 1 + _LONGEST_CODE + sum(rest[1 : 1 + _LONGEST_CODE])
        tables[rest[0]], rest = rest[:end], rest[end:]
    divisors = jpeg.all(QUANTISATION_TABLES)  # Each table is its id and 64 divisors.
    steps = {divisors[at]: divisors[at + 1 : at + 65] for at in range(0, len(divisors), 65)}
    in_frame = struct.iter_unpack("xBB", jpeg.all(BASELINE_FRAME)[6:])
    in_scan = struct.iter_unpack("xB", jpeg.all(SCAN)[1:-3])
    components = []
    for (sampling, divisor_id), (table_ids,) in zip(in_frame, in_scan, strict=True):
        (across, down), (dc, ac) = divmod(sampling, 16), divmod(table_ids, 16)
        if not (1 <= across <= 4 and 1 <= down <= 4):
            raise ValueError("bad sampling factors")
        huffman = _HuffmanTable(tables[_DC + dc]), _HuffmanTable(tables[_AC + ac])
        components.append(_Component(across, down, steps[divisor_id], *huffman))
    return components


def _signed(bits: str) -> int:
    return int(bits, 2) - (0 if bits[0] == "1" else (1 << len(bits)) - 1)


def _coefficients(block: _Block, component: _Component) -> Coefficients:
    divisors, lookup, bits = (
        component.divisors,
        component.ac.lookup,
        block.detail + "1" * _LONGEST_CODE,
    )
    found, position, index = [(0, block.mean * divisors[0])], 0, 0
    while position < len(block.detail):
        symbol, length = lookup[int(bits[position : position + _LONGEST_CODE], 2)]
        zeros, size = divmod(symbol, 16)
        position, index = position + length + size, index + zeros + 1
        if size:
            found.append((index, _signed(bits[position - size : position]) * divisors[index]))
    return found


def _read_block(bits: str, position: int, component: _Component, mean: int) -> tuple[_Block, int]:
    """Reads one block, given the previous block's mean. Returns it, and the position after it."""
    size, length = component.dc.lookup[int(bits[position : position + _LONGEST_CODE], 2)]
    position += length + size
    if size:
        mean += _signed(bits[position - size : position])
    start, coefficients, lookup = position, 1, component.ac.lookup
    while coefficients < SIDE * SIDE:
        symbol, length = lookup[int(bits[position : position + _LONGEST_CODE], 2)]
        position += length + symbol % 16  # A symbol is a count of zeros, and a value's size.
        if symbol == _END_OF_BLOCK:
            break
        coefficients += symbol // 16 + 1
    return _Block(mean, bits[start:position]), position


def _difference_code(difference: int) -> str:
    size = abs(difference).bit_length()
    value = difference if difference >= 0 else difference + (1 << size) - 1
    return f"{size << size | value:0{4 + size}b}"


class JpegBlocks:
    """The blocks of a JPEG for which `is_simple` is true."""

    def __init__(self, jpeg: Jpeg) -> None:
        self._jpeg, self._components = jpeg, _components(jpeg)
        self._width, self._height = self.size = jpeg.size
        self._mcu_width = SIDE * max(each.across for each in self._components)
        self._mcu_height = SIDE * max(each.down for each in self._components)
        self._columns = math.ceil(self._width / self._mcu_width)
        count = self._columns * math.ceil(self._height / self._mcu_height)
        self._mcus = list(islice(self._read_mcus(count), count))
        if len(self._mcus) < count:
            raise ValueError("too few blocks")

    def _read_mcus(self, count: int) -> Iterator[list[list[_Block]]]:
        """Yields the MCUs. Each holds one list of blocks for each component."""
        interval = int.from_bytes(self._jpeg.all(RESTART_INTERVAL)) or count
        for part in re.split(rb"\xff[\xd0-\xd7]", self._jpeg.data):
            data = part.replace(b"\xff\0", b"\xff") + b"\xff\xff"
            bits, position = f"{int.from_bytes(data):0{8 * len(data)}b}", 0
            means = [0] * len(self._components)
            for _ in range(interval):
                mcu: list[list[_Block]] = [[] for _ in self._components]
                for index, component in enumerate(self._components):
                    for _ in range(component.across * component.down):
                        block, position = _read_block(bits, position, component, means[index])
                        means[index] = block.mean
                        mcu[index].append(block)
                yield mcu

    def _colour_at(self, x: int, y: int) -> list[int]:
        (column, x), (row, y) = divmod(x, self._mcu_width), divmod(y, self._mcu_height)
        colour, mcu = [], self._mcus[row * self._columns + column]
        for (across, down, divisors, _, _), blocks in zip(self._components, mcu, strict=True):
            block = blocks[y * down // self._mcu_height * across + x * across // self._mcu_width]
            colour.append(128 + block.mean * divisors[0] // SIDE)
        return colour

    def thumbnail(self) -> Thumbnail:
        """Returns the picture at an eighth of its size, from the means of its blocks."""
        xs, ys = range(0, self._width, SIDE), range(0, self._height, SIDE)
        return Thumbnail(len(xs), len(ys), [self._colour_at(x, y) for y in ys for x in xs])

    def resolution(self, index: int) -> tuple[float, float]:
        """Returns how many samples a component has for each pixel, across and down."""
        across, down, *_ = self._components[index]
        return SIDE * across / self._mcu_width, SIDE * down / self._mcu_height

    def coefficients(self, index: int) -> Iterator[list[Coefficients]]:
        """Yields a component's blocks, one row at a time."""
        component = self._components[index]
        for start in range(0, len(self._mcus), self._columns):
            for first in range(0, component.across * component.down, component.across):
                yield [
                    _coefficients(block, component)
                    for mcu in self._mcus[start : start + self._columns]
                    for block in mcu[index][first : first + component.across]
                ]

    def _covered(self, polygons: Sequence[Polygon]) -> set[tuple[int, int]]:
        """Returns the column and row of each MCU that one of the polygons touches."""
        across, down = self._width / self._mcu_width, self._height / self._mcu_height
        return {
            (column, row)
            for row in range(math.ceil(down))
            for polygon in polygons
            if (extent := extent_between(polygon, row / down, (row + 1) / down))
            for column in range(self._columns)
            if extent[0] * across < column + 1 and column <= extent[1] * across
        }

    def cropped(self, polygons: Sequence[Polygon]) -> tuple[Jpeg, Region]:
        """Returns what the polygons touch, and where that lies. The rest of its box is blank."""
        covered = self._covered(polygons)
        first_column, first_row, last_column, last_row = map(int, bounds(covered))
        data = self._encoded(
            self._mcus[row * self._columns + column] if (column, row) in covered else None
            for row in range(first_row, last_row + 1)
            for column in range(first_column, last_column + 1)
        )
        left, top = first_column * self._mcu_width, first_row * self._mcu_height
        right = min((last_column + 1) * self._mcu_width, self._width)
        bottom = min((last_row + 1) * self._mcu_height, self._height)
        box = Region(
            left / self._width, top / self._height, right / self._width, bottom / self._height
        )
        return self._with(right - left, bottom - top, data), box

    def _encoded(self, mcus: Iterator[list[list[_Block]] | None]) -> bytes:
        """Returns the compressed data of these MCUs. A missing MCU is written as plain grey."""
        codes, means = [], [0] * len(self._components)
        for mcu in mcus:
            for index, (across, down, _, _, ac) in enumerate(self._components):
                blocks = mcu[index] if mcu else [_Block(0, ac.codes[_END_OF_BLOCK])] * across * down
                for mean, detail in blocks:
                    codes += [_difference_code(mean - means[index]), detail]
                    means[index] = mean
        bits = "".join(codes)
        bits += "1" * (-len(bits) % 8)
        return int(bits, 2).to_bytes(len(bits) // 8).replace(b"\xff", b"\xff\0")

    def _with(self, width: int, height: int, data: bytes) -> Jpeg:
        """Returns a JPEG with this one's tables, and with another size and other data."""
        frame, scan = bytearray(self._jpeg.all(BASELINE_FRAME)), bytearray(self._jpeg.all(SCAN))
        struct.pack_into(">HH", frame, 1, height, width)
        scan[2:-3:2] = [ids % 16 for ids in scan[2:-3:2]]  # All now use the one DC table.
        ac_tables = dict.fromkeys(each.ac.definition for each in self._components)
        segments = [
            (QUANTISATION_TABLES, self._jpeg.all(QUANTISATION_TABLES)),
            (BASELINE_FRAME, bytes(frame)),
            (HUFFMAN_TABLES, b"".join([_FULL_DC_TABLE, *ac_tables])),
            (SCAN, bytes(scan)),
        ]
        return Jpeg(segments, data)
