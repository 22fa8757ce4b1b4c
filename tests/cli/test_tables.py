import pytest
from rich.cells import cell_len

from cli.tables import lay_out

HEADER = ("text", "nearest author", "confidence", "none of these", "sure")
ROWS = [("A title of several plain words", "紫式部", 0.99996, 0.00004, True), ("Short", None, 0.5, 0.0, False)]


@pytest.mark.parametrize("width", range(20, 90, 3))
def test_no_word_or_number_is_broken_at_any_width(width):
    lines = lay_out(HEADER, ROWS, width)
    assert max(map(cell_len, lines)) <= width
    words = set(" ".join(lines).replace(":", " ").replace(";", " ").split())
    assert words >= {"confidence", "several", "紫式部", ">0.999", "<0.001", "0.500", "0.000", "yes"}
