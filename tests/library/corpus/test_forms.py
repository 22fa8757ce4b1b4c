"""What a text shows by itself."""

import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library.corpus.paperwork import MAILS, REFERENCES
from wordprint.corpus.preparing import prepare_alone
from wordprint.corpus.tokenizer import tokenize
from wordprint.options import Options
from wordprint.texts import Text

PROSE = (
    "The ferry left at six, as it had every morning since 1952, and nobody on the quay looked up. We had been told "
    "that the crossing would be calm. It was not; but the mate, who had seen worse, went on peeling his apple. By noon "
    "the island stood clear of the haze, and the children began to count its chimneys. There were fewer than last year."
)


def removed(content, **options):
    parts = prepare_alone([Text(content)], Options(**options)).set_aside.get(0, ())
    return {part.kind: [content[span.start : span.end] for span in part.spans] for part in parts}


def read(tokens):
    return [tokens.spellings[kind] for kind in tokens.ids]


def own(content):
    return read(prepare_alone([Text(content)], Options()).passages.tokens)


@pytest.mark.parametrize("style", REFERENCES)
def test_a_reference_list_goes_and_the_prose_around_it_stays(style):
    assert removed(f"{PROSE}\n\n{REFERENCES[style]}\n\n{PROSE}") == {"references": [REFERENCES[style]]}


@pytest.mark.parametrize("style", REFERENCES)
def test_a_wrapped_reference_list_goes(style):
    wrapped = "\n".join(textwrap.fill(line, 50, break_long_words=False) for line in REFERENCES[style].splitlines())
    assert own(f"{PROSE}\n{wrapped}") == own(PROSE)


@pytest.mark.parametrize("style", ["ieee", "chinese"])
def test_a_long_numbered_list_goes(style):
    entry = REFERENCES[style].splitlines()[-1].removeprefix("[2]")
    assert own("\n".join([PROSE, *(f"[{n}]{entry}" for n in range(1, 15))])) == own(PROSE)


@pytest.mark.parametrize("program", MAILS)
def test_quoted_mail_goes(program):
    assert removed(f"{PROSE}\n\n{MAILS[program]}") == {"quoted_mail": [MAILS[program].lstrip("_\n")]}


def test_answers_between_quoted_lines_stay():
    assert own("> Will you come?\n\nYes, gladly.\n\n> And Mark?\nHe cannot.") == own("Yes, gladly. He cannot.")


def test_a_form_that_asks_for_an_address_is_no_mail():
    form = "-- Essay --\nName: June Alder\nEmail: june@example.org\nHanded in: 3 May 2021, 10:15"
    assert removed(f"{form}\n\n{PROSE}") == {"web_addresses": ["june@example.org"]}


def test_a_memo_loses_only_its_header():
    assert own(f"Memo\n----\nTo: All staff\nFrom: June Alder\nDate: 3 May 2021\n\n{PROSE}") == own(f"Memo -- {PROSE}")


@pytest.mark.parametrize(
    ("layout", "every"),
    [("{n} {line}", 1), ("{n:3}. {line}", 1), ("{line}   {n}", 5), ("[{n}] {line}", 1), ("{n}\n{line}", 5)],
)
def test_line_numbers_go_and_hide_nothing(layout, every):
    lines = [*textwrap.wrap(PROSE * 3, 40), "", *REFERENCES["harvard"].splitlines()]
    numbered = [line if n % every else layout.format(n=n, line=line) for n, line in enumerate(lines, 1)]
    assert own("\n".join(numbered)) == own(PROSE * 3)


@pytest.mark.parametrize(
    ("kind", "matter"),
    [
        ("web_addresses", "https://example.org/a-b/c_d?e=1&f=2#g"),
        ("web_addresses", "www.example.org"),
        ("web_addresses", "june.alder@mail.example.org"),
        ("web_addresses", "doi:10.1000/coasts.45"),
        ("formulas", "f(x) = 3x^2 + sin(y) / 2"),
        ("formulas", r"$\frac{a}{b} \leq \sum_i x_i$"),
        ("figures", "12.5, 17.25, 3, 88, 41.0, 7, 19"),
    ],
)
def test_notation_goes_from_inside_a_sentence(kind, matter):
    assert removed(f"The answer, they wrote, was {matter}. Nobody checked.") == {kind: [matter]}


def test_a_table_goes():
    table = "North 12 14.5 19\nSouth coast 8 11.0 23"
    assert removed(f"{PROSE}\n{table}\n{PROSE}") == {"figures": [table]}


@pytest.mark.parametrize(
    "prose",
    [
        f"References\n\n{PROSE}\n\n{PROSE}",
        "Row, brothers, row, the stream runs fast, the night is near and the day is past.\n" * 12,
        "However, I left in 1914, and did not return.\nStill, Mark stayed on until 1920, or so they said.",
        "Alder (2011) argues that islands make their own weather.\nBirch (2014), however, finds no sign of it at all.",
        "VAN: We sail at 10:30.\nPIA: In this wind?\nMARK: He said so in 1999 too.\nVAN: And we did.",
        "Three reasons:\n1. It is cheap.\n2. It is near.\n3. It is ours.\n4. It is dry.\n5. It is empty.",
        ">.< so late =) see u @ home and/or work, 1+1 ok?\n>:( fine",
        "It cost 1,250,000.50 in 1999, 2000 and 2001, when the share was\n> 5 per cent.",
    ],
)
def test_prose_survives(prose):
    assert removed(prose) == {}


def test_numbered_verses_keep_their_words():
    verses = textwrap.wrap(PROSE, 30)
    assert own("\n".join(f"{n} {verse}" for n, verse in enumerate(verses, 1))) == own(PROSE)


def test_long_quotations_go_on_request():
    content = f"She said “not yet” and then wrote: “{PROSE}” That was all."
    assert removed(content) == {}
    assert removed(content, leave_out_quotations=40) == {"quotations": [f"“{PROSE}”"]}


@pytest.mark.parametrize(
    ("plain", "disguise", "code"),
    [
        (PROSE + " a cop", str.maketrans("aeopcT", "аеорсТ"), "look_alike_letters"),
        ("Паром ушёл в шесть, а на берегу никто не поднял глаз.", str.maketrans("аео", "aeo"), "look_alike_letters"),
        (PROSE, str.maketrans({"h": "h\u200b", "r": "r\u034f", "m": "m\u3164"}), "invisible_characters"),
    ],
)
def test_disguises_are_undone_and_named(plain, disguise, code):
    prepared = prepare_alone([Text(plain.translate(disguise)), Text(plain)], Options())
    assert read(prepared.passages.row(0)) == read(tokenize(plain))
    assert ([warning.code for warning in prepared.warnings(0)], prepared.warnings(1)) == ([code], ())


def test_honest_mixing_of_scripts_is_left_alone():
    content = "He wrote сор and хорошо beside TNFα, 5 μm, می\u200cروم."
    assert prepare_alone([Text(content)], Options()).warnings(0) == ()
    assert "сор" in own(content)


def test_a_letter_keeps_a_bounded_number_of_accents():
    tokens = tokenize("so a" + "\u0301\u0323" * 60_000 + " then")
    assert [len(word) <= 65 for word in read(tokens)] == [True] * 3
    assert tokens.starts[2] == 120_005


_SCRAPS = [
    *MAILS.values(),
    *REFERENCES.values(),
    PROSE,
    ":)",
    "",
    "1\n2\n3",
    "4\n5 6 7",
    "x = 1 +",
    "y",
    "www.",
    "a@",
    "b.c",
    ">",
]
scraps = st.lists(st.sampled_from(_SCRAPS) | st.text("aB1 \n>:/@.=-(", max_size=12), max_size=3).map("\n".join)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(scraps, min_size=1, max_size=4))
def test_every_word_is_accounted_for_whatever_the_batch(contents):
    batch = prepare_alone([*map(Text, contents)], Options())
    for row, content in enumerate(contents):
        parts = batch.set_aside.get(row, ())
        assert parts == prepare_alone([Text(content)], Options()).set_aside.get(0, ())
        assert batch.passages.word_counts[row] + sum(part.words for part in parts) == tokenize(content).word_count
