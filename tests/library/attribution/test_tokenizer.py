import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordprint.corpus.tokenizer import keys_of, tokenize, tokenize_together
from wordprint.corpus.tokens import NEW_LINE, NEW_PARAGRAPH, join, split
from wordprint.errors import InputError

PROSE = "\"Don't,\" said Zoë -- a well-known fiancée - 'tis so... Is it? NO; the office café's Việt menu."
quick = settings(derandomize=True, max_examples=200, deadline=None)


def spelled(content):
    tokens = tokenize(content)
    return [tokens.spellings[index] for index in tokens.ids]


def seen_by_methods(content):
    tokens = tokenize(content)
    return tokens.keys[tokens.ids].tolist(), (tokens.flags & ~(NEW_LINE | NEW_PARAGRAPH)).tolist()


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Don’t go—'tis o'er.", ["don't", "go", "—", "'", "tis", "o'er", "."]),
        ("हिन्दी भाषा।", ["हिन्दी", "भाषा", "।"]),
        ("שָׁלוֹם עולם", [unicodedata.normalize("NFC", "שָׁלוֹם"), "עולם"]),
        ("我们好。は", ["我", "们", "好", "。", "は"]),
        ("ที่นี่", ["ที่", "นี่"]),
        ("ΟΔΟΣ οδος", ["οδοσ", "οδοσ"]),
        ("_very_ so\u00adft", ["very", "soft"]),
        (" \n", []),
    ],
)
def test_words_of_any_script(content, expected):
    assert spelled(content) == expected


@pytest.mark.parametrize(
    "change",
    [
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("'", "’").replace('"D', "“D").replace('"', "”"),
        lambda text: text.replace("'", "´"),
        lambda text: text.replace(" -- ", "—").replace(" - ", " – ").replace("...", "…"),
        lambda text: text.replace("ffi", "ﬃ").replace("said ", "said\u00a0").replace("menu", "me\u00adnu"),
        lambda text: "\ufeff" + text.replace(" ", "  "),
        *[lambda text, width=width: "\r\n".join(textwrap.wrap(text, width)) for width in (12, 17, 29)],
    ],
)
def test_typography_changes_nothing(change):
    assert seen_by_methods(change(PROSE)) == seen_by_methods(PROSE)


def test_unspaced_scripts_may_be_wrapped_anywhere():
    assert seen_by_methods("我们\n好，\n你呢") == seen_by_methods("我们好，你呢")


def test_offsets_count_the_code_points_given():
    content = "😀 ﬁne Bronte\u0308\r\nso\u00adft"
    tokens = tokenize(content)
    found = [content[start:end] for start, end in zip(tokens.starts, tokens.ends, strict=True)]
    assert found == ["😀", "ﬁne", "Bronte\u0308", "so\u00adft"]


@quick
@given(st.text())
def test_any_text_has_ordered_offsets_and_distinct_types(content):
    tokens = tokenize(content)
    assert ((tokens.starts >= 0) & (tokens.starts < tokens.ends) & (tokens.ends <= len(content))).all()
    assert (tokens.starts[1:] >= tokens.starts[:-1]).all()
    assert len(set(tokens.spellings)) == len(tokens.spellings) == len(tokens.keys)


@quick
@given(st.lists(st.text("ab é.'"), min_size=1, max_size=4))
def test_joined_texts_keep_their_words(contents):
    joined = join([tokenize(content) for content in contents])
    assert [joined.spellings[index] for index in joined.ids] == [word for text in contents for word in spelled(text)]


@pytest.mark.parametrize(
    ("words", "named"), [(["of", "in to"], "in to"), (["The", "the"], "the"), (["a b", ""], "a b")]
)
def test_a_bad_word_list_names_the_entry(words, named):
    with pytest.raises(InputError, match=named):
        keys_of(words)


def laid_out(tokens):
    return tokens.lexicon, *(
        own.tolist() for own in (tokens.keys, tokens.ids, tokens.flags, tokens.starts, tokens.ends)
    )


@quick
@given(st.lists(st.text("aB é.'-_…¨\u0308\r\n我") | st.text(), min_size=1, max_size=5))
def test_texts_read_together_come_out_as_each_does_alone(contents):
    together = split(*tokenize_together(contents))
    assert [*map(laid_out, together)] == [laid_out(tokenize(content)) for content in contents]
