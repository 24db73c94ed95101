import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from psibang import dice, tables
from psibang.tables import typed

WEATHER = [(1, 50, "Rain, cold"), (51, 90, "Fog"), (91, 100, "Éclair 雷")]
CSV = 'd100,Result\n1-50,"Rain, cold"\n51-90,Fog\n91-100,Éclair 雷\n'
LAYOUTS = [
    ("csv", CSV),
    ("txt", CSV),
    ("csv", CSV.replace("É", "E\u0301")),
    ("CSV", CSV.replace("\n", "\r\n").encode("utf-8-sig")),
    ("csv", CSV.replace("\n", "\r").encode("utf-16")),
    ("csv", CSV.partition("\n")[2]),
    ("csv", "sep=;\nWeather;\n;\nROLL;RESULT\n01 - 50;Rain, cold\n\n51–90;Fog;\n91-00;Éclair 雷\nBy me;\n"),
    ("csv", 'Result,Roll\n"Rain, cold",1-50\nFog,51-90\nÉclair 雷,91-100'),
    ("csv", 'min,max,text\n1,50,"Rain, cold"\n51,90,Fog\n91,100,Éclair 雷'),
    ("csv", 'Result,Weight\n"Rain, cold",50\nFog,40\nSnow,0\nÉclair 雷,10'),
    ("csv", 'd100,Result\n91-00,Éclair 雷\n1-50,"Rain, cold"\n51-90,Fog'),
    ("tsv", "d%\tResult\n1-50\tRain, cold\n51-90\tFog\n91-0\tÉclair 雷"),
    ("txt", "1-50\tRain, cold\n51-90\tFog\n91-100\tÉclair 雷"),
    ("txt", "Weather (d100)\n\n01 - 50 Rain,\n   cold\n51 to 90: Fog\n91—00. Éclair 雷\n\nFrom my notes."),
    ("txt", "Weather\nd100  Result\n1-50;Rain, cold\n51-90;Fog\n91-00;Éclair 雷"),
    ("md", "Weather\n===\n\n- **1-50** Rain, cold\n- **51-90** Fog\n- **91-00** Éclair 雷"),
    ("md", "1-50 | Rain, cold\n51-90 | Fog\n91-00 | Éclair 雷"),
    ("md", "---\ntags: x\n---\n# Notes\nProse.\n## Weather\nRoll at dawn.\n\n| d100 | Sky |\n|:-:|---|\n"
     "| 01-50 | Rain, cold |\n| 51-90 | *Fog* |\n| | |\n| 91-00 | [Éclair 雷](x.md) |\n"),
    ("md", "|d100|Sky|d100|Sky|\n|-|-|-|-|\n|1-50|Rain, cold|91-00|Éclair 雷|\n|51-90|Fog|||"),
]  # fmt: skip


def rows_of(table):
    assert not table.problems
    return [row[:3] for row in table.rows]


@pytest.mark.parametrize(("suffix", "content"), LAYOUTS, ids=range(len(LAYOUTS)))
def test_every_layout_gives_the_same_table(saved, suffix, content):
    (table,) = tables.read(saved(content, f"Weather.{suffix}")).tables
    assert rows_of(table) == WEATHER
    assert (table.name, table.dice.term) == ("Weather", dice.parse("d100").term)


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        ("txt", "3 wolves\nA bear, asleep\n10 rats\n"),
        ("txt", "Beasts:\n3 wolves\nA bear, asleep\n10 rats\n"),
        ("txt", "Beasts\n\n3 wolves\nA bear, asleep\n10 rats\n"),
        ("md", "# Beasts\nSome prose.\n\n* 3 wolves\n* A bear,\n  asleep\n* 10 rats\n"),
        ("md", "1. 3 wolves\n1. A bear, asleep\n1. 10 rats\n"),
        ("txt", "1) 3 wolves\n2) A bear, asleep\n3) 10 rats\n"),
        ("csv", "Result\n3 wolves\nA bear, asleep\n10 rats\n"),
        ("csv", '3 wolves\n"A bear, asleep"\n10 rats\n'),
    ],
)
def test_a_list_gives_each_line_one_chance(saved, suffix, content):
    (table,) = tables.read(saved(content, f"list.{suffix}")).tables
    assert rows_of(table) == [(1, 1, "3 wolves"), (2, 2, "A bear, asleep"), (3, 3, "10 rats")]


@pytest.mark.parametrize(
    ("content", "faces", "text"),
    [
        ("2-6 low\n7 even\n8-12 high", [3, 4], "even"),
        ("Mood (2d4)\n2-4 low\n5-8 high", [1, 4], "high"),
        ("11-36 low\n41-66 high", [4, 1], "high"),
        ("1-99 low\n00 high", [100], "high"),
        ("d100\n00-49 low\n50-99 high", [50], "low"),
        ("Mood 2d6+1\n6 or less: low\n7-9: even\n10+: high", [6, 6], "high"),
        ("4dF\n-4 to -1: low\n0: even\n1 to 4: high", [1, -1, 0, 0], "even"),
    ],
)
def test_the_dice_come_from_the_title_or_the_ranges(saved, drawn, content, faces, text):
    assert drawn(saved(content), "", *faces) == (text,)


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        ("md", "# Sky\n1. Rain\n2. Fog\n# Sea\n- Calm\n- Swell"),
        ("md", "**Sky**\n|d2|x|\n|-|-|\n|1|Rain|\n|2|Fog|\n\nSea\n|d2|x|\n|-|-|\n|1|Calm|\n|2|Swell|"),
        ("txt", "Sky\n1 Rain\n2 Fog\n\nSea\n1 Calm\n2 Swell"),
        ("txt", "Sky:\n- Rain\n- Fog\nSea:\n- Calm\n- Swell"),
        ("csv", "Sky,\nd2,Result\n1,Rain\n2,Fog\n,\nSea,\nd2,Result\n1,Calm\n2,Swell"),
    ],
)
def test_one_file_may_hold_several_tables(saved, suffix, content):
    book = tables.read(saved(content, f"both.{suffix}"))
    found = {table.name: [row.text for row in table.rows] for table in book.tables}
    assert found == {"Sky": ["Rain", "Fog"], "Sea": ["Calm", "Swell"]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("d6,Result\n1-2,a\n\n5-6,b", ":4: there is a gap before this row: nothing covers 3-4 on d6."),
        ("d6,Result\n1-2,a\n3-5,b", ":3: there is a gap after this row: nothing covers 6 on d6."),
        ("3-4,a\n5-6,b", ":1: there is a gap before this row: nothing covers 1-2"),
        ("1-3,a\n3-6,b", ":2: this row overlaps line 1: both cover 3."),
        ("1-3,a\n6-4,b", ":2: the range 6-4 runs backwards."),
        ("d4,Result\n1-4,a\n5,b", ":3: d4 can never roll 5."),
        ("d6,Result\n1-3,a\n4-6,", ":3: 4-6 has no result."),
        ("d6,Result\n1,a\n2-Jun,b", ":3: '2-Jun' looks like a range that a spreadsheet made a date."),
        ("d6,Result\n3-Jan,a\n6-Apr,b", ":2: '3-Jan' looks like a range that a spreadsheet made a date."),
        ("d6,Result\n1-3,a\n4-6x,b", ":3: '4-6x' is not a number or a range"),
        ('d6,Result\n1-3,"a\n4-6,b', ":2: a quotation mark opens here"),
        ("Result,Weight\na,lots", ":2: the weight 'lots'"),
        ("d6," * 101 + "\n1,a", "100 columns"),
        ("2000d6,Result\n1,a", "1,000 dice"),
    ],
)
def test_a_fault_is_reported_by_line(saved, drawn, content, message):
    assert message in drawn(saved(content, "bad.csv"), "").reason


def test_a_mistyped_last_range_is_not_taken_for_wrapped_text(saved, drawn):
    assert ":3: write a range" in drawn(saved("1-2 Rain\n3-4 Hail\n5-1O Fog"), "").reason


PIECES = [
    *'\n\n\n\t,;|"#-: 0',
    "1",
    "2-6",
    "00",
    "7+",
    "d6",
    "Result",
    "Weight",
    "min",
    "max",
    "a",
    "---",
    "²",
    "- ",
]


@settings(derandomize=True, deadline=None, max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from([".csv", ".md", ".txt"]))
def test_any_text_gives_tables_that_roll_or_say_why_not(text, suffix):
    book = tables.Book("fuzz", tuple(typed.tables_in(text, "fuzz", suffix)))
    for table in book.tables:
        assert table.problems or tables.roll(book, table, dice.keyed(1, "", 0)).text
