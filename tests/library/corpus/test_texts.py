import json

from wordprint.results import Notice
from wordprint.texts import Division, Source, Text, arguments_of


def test_a_texts_details_survive_json():
    source = Source("a.pdf", "ab12", {"creator": "A"}, (Notice("hidden_text", "Some was hidden."),))
    text = Text("One two", "a", 0, [Division("I", 0, 7)], author="ann", pages=[Division("1", 0, 7)], source=source)
    assert vars(Text("One two", **arguments_of(json.loads(json.dumps(text.details()))))) == vars(text)
    assert Text("One").details() == {}
