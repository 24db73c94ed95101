"""Labelled rows under headings: sheets, help, and the details beside a list."""

from collections.abc import Iterable

from rich.cells import cell_len

from psibang.model.view import Section
from psibang.tui.typeset.rows import Ink, Row, Span, one_line, ornament, paragraph, ruled, spaced


def prose(title: str, *texts: str) -> Section:
    """A section of plain paragraphs. With no text it is not shown."""
    return Section(title, (("", "\n\n".join(filter(None, texts))),) if any(texts) else ())


def set_sections(sections: Iterable[Section], width: int) -> list[Row]:
    return spaced(_set_section(section, width) for section in sections if section.rows)


def _set_section(section: Section, width: int) -> list[Row]:
    rows = [ruled(section.title, width)] if section.title else []
    labelled = [(one_line(label), text) for label, text in section.rows]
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
