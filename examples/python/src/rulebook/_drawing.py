"""Boards as text and as SVG."""

from collections.abc import Mapping
from html import escape

from ._board import Board, MoveInfo, Piece
from ._keys import PieceKind, Side

_SQUARE = 48
_MARGIN = 22
_CAPTION = 22
_PAPER, _INK, _GOLD, _RED = "#fbf7ee", "#2b2622", "#e0a526", "#b3261e"
_SHADES = ("#b99a6f", "#ecdcbb")
_LARGE = (PieceKind.MAGISTER, PieceKind.MASTER)
_SMALL = (PieceKind.ACOLYTE, PieceKind.DANCER, PieceKind.SPY)
_GILDED = (PieceKind.MAGISTER, PieceKind.SPY)


def diagram(board: Board, pieces: Mapping[str, Piece]) -> str:
    lines = []
    for rank in reversed(range(board.ranks)):
        squares = board.squares[rank * board.files : (rank + 1) * board.files]
        lines.append(f"{rank + 1} " + " ".join(str(pieces.get(square, ".")) for square in squares))
    lines.append("  " + " ".join(square[0] for square in board.squares[: board.files]))
    return "\n".join(lines)


def svg(
    board: Board, pieces: Mapping[str, Piece], last: MoveInfo | None, caption: str, bottom: Side
) -> str:
    width = board.files * _SQUARE + 2 * _MARGIN
    height = board.ranks * _SQUARE + 2 * _MARGIN + _CAPTION
    centres = {name: _centre(board, number, bottom) for number, name in enumerate(board.squares)}
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" role="img"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">',
        f"<title>{escape(caption)}</title><desc>{diagram(board, pieces)}</desc>",
        f'<rect width="{width}" height="{height}" rx="6" fill="{_PAPER}"/>',
    ]
    for number, (name, (x, y)) in enumerate(centres.items()):
        rank, file = divmod(number, board.files)
        parts.append(_tile(x, y, _SHADES[(rank + file) % 2]))
        if last and name in (last.move.origin, last.move.destination):
            parts.append(_tile(x, y, "#9bc53d", opacity=0.6))
        if file == 0:
            parts.append(_label(_MARGIN // 2, y, name[1:], 12, _INK))
        if rank == 0:
            parts.append(_label(x, height - _CAPTION - _MARGIN // 2, name[0], 12, _INK))
    if last:
        points = " ".join("{},{}".format(*centres[square]) for square in last.path)
        parts.append(
            f'<polyline points="{points}" fill="none" stroke="#4d6b12" stroke-width="4"'
            ' stroke-linecap="round" stroke-linejoin="round" opacity="0.6"/>'
        )
        parts += (_cross(*centres[square]) for square in sorted(last.captured - pieces.keys()))
    parts += (_piece(*centres[square], square, piece) for square, piece in pieces.items())
    parts.append(_label(width // 2, height - _CAPTION // 2 - 3, caption, 13, _INK))
    return "\n".join([*parts, "</svg>"])


def _centre(board: Board, square: int, bottom: Side) -> tuple[int, int]:
    rank, file = divmod(
        square if bottom is Side.WHITE else len(board.squares) - 1 - square, board.files
    )
    inset = _MARGIN + _SQUARE // 2
    return inset + file * _SQUARE, inset + (board.ranks - 1 - rank) * _SQUARE


def _tile(x: int, y: int, colour: str, opacity: float = 1) -> str:
    return (
        f'<rect x="{x - _SQUARE // 2}" y="{y - _SQUARE // 2}" width="{_SQUARE}" height="{_SQUARE}"'
        f' fill="{colour}" opacity="{opacity}"/>'
    )


def _label(x: int, y: int, words: str, size: int, colour: str) -> str:
    place = f'x="{x}" y="{y}" dy="0.35em"'
    return f'<text {place} font-size="{size}" fill="{colour}">{escape(words)}</text>'


def _cross(x: int, y: int) -> str:
    return f'<path d="M{x - 8} {y - 8}l16 16m0-16l-16 16" stroke="{_RED}" stroke-width="4"/>'


def _piece(x: int, y: int, square: str, piece: Piece) -> str:
    body, letter = ("#ffffff", _INK) if piece.side is Side.WHITE else (_INK, "#ffffff")
    radius = 20 if piece.kind in _LARGE else 15 if piece.kind in _SMALL else 18
    rim, rim_width = (_GOLD, 4) if piece.kind in _GILDED else (_INK, 1.5)
    name = f"{piece.side} {piece.kind}".title()
    return (
        f'<g font-weight="bold"><title>{name} on {square}</title>'
        f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{body}" stroke="{rim}"'
        f' stroke-width="{rim_width}"/>{_label(x, y, piece.letter.upper(), radius, letter)}</g>'
    )
