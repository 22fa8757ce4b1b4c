from dataclasses import fields

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from store import profiles
from tests.e2e.harness import speeches
from tests.service.local import Local
from wordprint.corpus.tokenizer import tokenize


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.text(st.characters(codec="utf-8") | st.sampled_from(" \n\r-'’ab½ﬁ…\u00ad\u0301"), max_size=60))
@example("far" + " " * 70_000 + "apart -- and " + "long" * 70_000)
@example(" ".join(map(str, range(70_000))))
def test_a_profile_gives_the_tokens_back(content):
    tokens = tokenize(content)
    restored = profiles.decode(profiles.encode(tokens))
    for spec in fields(tokens):
        np.testing.assert_array_equal(getattr(restored, spec.name), getattr(tokens, spec.name), strict=True)


@pytest.mark.parametrize("words", [500, 20_000])
def test_redis_takes_less_than_twice_the_raw_text(monkeypatch, redis_url, words):
    api = Local(monkeypatch, redis_url)
    prose = " ".join(text["text"] for text in speeches(1880, 1895)).split()[:100_000]
    texts = [" ".join(prose[start : start + words]) for start in range(0, len(prose), words)]
    for number in range(5):
        api.store(f"author{number}", *texts[number::5])
    used = sum(api.redis.memory_usage(key, samples=0) for key in api.redis.scan_iter())
    assert used < 2 * sum(len(text.encode()) for text in texts)
