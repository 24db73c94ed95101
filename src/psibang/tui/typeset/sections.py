"""Labelled rows under headings: sheets, help, and the details beside a list."""

from collections.abc import Iterable
from typing import Final

from rich.cells import cell_len, set_cell_size

from psibang.model.view import Section
from psibang.tui.typeset.rows import Ink, Row, Span, one_line, ornament, paragraph, ruled, spaced

#: A section whose values are all this brief is set in columns, where there is room.
_BRIEF: Final = 8
_ROOM_FOR_COLUMNS: Final = 60


def prose(title: str, *texts: str) -> Section:
    """A section of plain paragraphs. With no text it is not shown."""
    return Section(title, (("", "\n\n".join(filter(None, texts))),) if any(texts) else ())


def set_sections(sections: Iterable[Section], width: int) -> list[Row]:
    return spaced(_set_section(section, width) for section in sections if section.rows)


def _set_section(section: Section, width: int) -> list[Row]:
    rows = [ruled(section.title, width)] if section.title else []
    labelled = [(one_line(label), text) for label, text in section.rows]
    if (
        len(labelled) > 3
        and all(label and cell_len(text) <= _BRIEF for label, text in labelled)
        and width >= _ROOM_FOR_COLUMNS
    ):
        return rows + _in_columns(labelled, width)
    column = max((cell_len(label) + 2 for label, _ in labelled if cell_len(label) <= width * 0.4), default=2)
    for label, text in labelled:
        if not label:
            rows += paragraph(text, width)
        elif cell_len(label) < column:
            rows += paragraph(text, width, lead=Span(label + " " * (column - cell_len(label)), Ink.STRONG))
        else:
            rows += paragraph(label, width, Ink.STRONG)
            rows += paragraph(text, width, lead=ornament(" " * column)) if text else []
    return rows


def _in_columns(labelled: list[tuple[str, str]], width: int) -> list[Row]:
    """Stats and skills, side by side."""
    left = min(max(cell_len(label) for label, _ in labelled) + 1, width - _BRIEF - 4)
    right = max(cell_len(one_line(text)) for _, text in labelled)
    across = max(width // (left + right + 4), 1)
    cells = [
        (Span(set_cell_size(label, left), Ink.STRONG), Span(set_cell_size(one_line(text), right + 4)))
        for label, text in labelled
    ]
    return [Row(sum(cells[start : start + across], ())) for start in range(0, len(cells), across)]
