"""Draws a board in plain characters, for messages in a terminal."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from pnp._layouts.grid import GAP, Grid, column_letter

WALL = "|"
Segment = tuple[tuple[int, int], tuple[int, int]]  # A segment joins two neighbouring grid points.


class AsciiBoard(NamedTuple):
    grid: Grid
    words: Sequence[str]  # Each cell has one word.
    lines: Mapping[Segment, str]  # Each side of a cell that has something on it has one sign.
    legend: str = ""

    def rows(self, marked: Collection[int] = ()) -> list[str]:
        """Returns the lines of the drawing, with the marked cells in brackets."""
        grid, room = self.grid, max(map(len, self.words)) + 2
        columns = range(grid.width)
        rows = ["    " + " ".join(column_letter(x).center(room) for x in columns).rstrip()]
        for y in range(grid.height + 1):
            across = [self.lines.get(((x, y), (x + 1, y)), " ") for x in columns]
            rows.append("   +" + "".join(_across(sign, room) + "+" for sign in across))
            if y == grid.height:
                break
            row = f"{y + 1:>2} "
            for x in range(grid.width + 1):
                row += self.lines.get(((x, y), (x, y + 1)), " ")
                if (cell := grid.at(x, y)) is not None:
                    word = self.words[cell]
                    row += (f"[{word}]" if cell in marked else word).center(room)
                elif x < grid.width:
                    row += GAP.center(room)
            rows.append(row.rstrip())
        return [*rows, f"   {self.legend}"] if self.legend else rows


def _across(sign: str, room: int) -> str:
    return "-" * room if sign == WALL else sign.center(room, " " if sign == " " else "-")
