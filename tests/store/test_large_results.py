import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from store import large_results, packing

STRINGS = st.text('ab{}[]"\\é\n', max_size=6)
VALUES = st.recursive(
    st.none() | STRINGS,
    lambda inner: st.lists(inner) | st.dictionaries(STRINGS, inner),
    max_leaves=15,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.dictionaries(STRINGS, VALUES, max_size=3), st.integers(1, 40))
def test_a_result_reads_the_same_however_it_is_cut(result, part_bytes):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(large_results, "LARGE_BYTES", 0)
        patch.setattr(packing, "PART_BYTES", part_bytes)
        assert large_results.read(packing.pack(result)) == result


def test_reading_takes_less_memory_than_the_json():
    ranking = [{"author": f"author {number}", "confidence": 1 / (number + 3)} for number in range(500)]
    packed = packing.pack({"answers": [{"title": str(number), "ranking": ranking} for number in range(400)]})
    tracemalloc.start()
    titles = [answer["title"] for answer in large_results.read(packed)["answers"]]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert titles == [*map(str, range(400))]
    assert peak < sum(map(len, packing.unpack_in_parts(packed))) / 2
