import gc
import sys
import weakref
from dataclasses import dataclass

import numpy as np
import pytest

from store import authors, leases, model_codec, models
from store.connection import Workspace
from store.models import Models
from store.snapshot import Snapshot
from wordprint.corpus.passages import Passages
from wordprint.texts import Text


def model_of(member):
    return Passages(Text("Two words").tokens, member)


def noise(size):
    return model_of(np.random.default_rng(0).integers(0, 256, size, np.uint8))


def stored_texts(workspace, author="anne"):
    additions = authors.Additions()
    additions.add(author, Text(f"By {author}."))
    additions.store(workspace)
    return Snapshot(workspace, [author]).author(author).texts


class Process:
    """Counts the models that it has to build."""

    def __init__(self, local_bytes=10**6, shared_bytes=10**6):
        self.models, self.built = Models(local_bytes, shared_bytes, 3_600), []

    def fetch(self, workspace, key, sources, meanwhile=lambda: None):
        def build():
            self.built.append(key)
            meanwhile()
            return noise(10_000)

        with self.models.of(workspace, Snapshot(workspace, []).deletions) as models:
            return models.fetch(key, sources, build)


@pytest.mark.parametrize(
    "member",
    [
        np.arange(12, dtype=np.float32).reshape(3, 4),
        np.arange(12).reshape(3, 4).T,
        np.arange(12, dtype=np.uint64)[::2],
        np.zeros((0, 3)),
        np.array([True, False]),
        np.array(["é", "words"]),
        np.array(3.5),
        np.float32(0.1),
        (None, "é", 2**70, float("inf"), (True, 0.1)),
    ],
    ids=repr,
)
def test_the_codec_keeps_values_and_types(member):
    restored = model_codec.decode(model_codec.encode(model_of(member)))
    assert (repr(restored.edges), type(restored.edges)) == (repr(member), type(member))
    assert restored.tokens.spellings == Text("Two words").tokens.spellings


def test_the_codec_makes_nothing_but_the_librarys_dataclasses():
    @dataclass
    class Foreign:
        value: int

    with pytest.raises(ValueError, match="no such class"):
        model_codec.decode(model_codec.encode(Foreign(1)))
    with pytest.raises(TypeError):
        model_codec.encode(model_of(np.array([object()])))


@pytest.mark.parametrize("part_bytes", [models.PART_BYTES, 999])
def test_processes_share_a_model_and_workspaces_do_not(client, workspace, monkeypatch, part_bytes):
    monkeypatch.setattr(models, "PART_BYTES", part_bytes)
    first, second, other = Process(), Process(), Workspace(client, "blue")
    built = first.fetch(workspace, "m", stored_texts(workspace))
    np.testing.assert_array_equal(second.fetch(workspace, "m", stored_texts(workspace)).edges, built.edges)
    assert (first.built, second.built) == (["m"], [])
    second.fetch(other, "m", stored_texts(other))
    assert second.built == ["m"]
    assert all(client.ttl(key) > 0 for key in client.keys("*:model:*"))


def test_a_model_goes_with_its_text_even_while_it_is_being_built(client, workspace):
    process = Process()
    process.fetch(workspace, "kept", stored_texts(workspace, "ben"))
    size = leases.census(client).model_bytes
    process.fetch(workspace, "gone", stored_texts(workspace))
    authors.delete(workspace, "anne")
    process.fetch(workspace, "gone", stored_texts(workspace), meanwhile=lambda: authors.delete(workspace, "anne"))
    process.fetch(workspace, "kept", stored_texts(workspace, "ben"))
    assert process.built == ["kept", "gone", "gone"]
    assert (len(client.keys("*:model:*")), leases.census(client).model_bytes) == (1, size)


def test_models_keep_to_their_budgets(client, workspace):
    process, sources = Process(local_bytes=25_000, shared_bytes=35_000), stored_texts(workspace)
    for key in "abcde":
        process.fetch(workspace, key, sources)
    assert len(client.keys("*:model:*")) == 3
    assert leases.census(client).model_bytes <= 35_000
    assert [key for key in "abcde" if process.models.recall("red", key)] == ["d", "e"]


def test_a_model_of_an_authors_texts_goes_when_they_gain_one(client, workspace):
    def add(content):
        additions = authors.Additions()
        additions.add("anne", Text(content))
        additions.store(workspace)

    process = Process()
    add("A second text.")
    process.fetch(workspace, "of one text", stored_texts(workspace)[:1])
    kept = leases.census(client).model_bytes
    process.fetch(workspace, "of all", stored_texts(workspace))
    add("A second text.")
    assert leases.census(client).model_bytes == 2 * kept
    add("A third text.")
    process.fetch(workspace, "overtaken", stored_texts(workspace), meanwhile=lambda: add("A fourth text."))
    assert (len(client.keys("*:model:*")), leases.census(client).model_bytes) == (1, kept)
    authors.delete(workspace, "anne")
    assert client.keys("*:derived:*") == client.keys("*model[:s]*") == []


def test_a_busy_workspace_does_not_crowd_out_anothers_model(client, workspace):
    process, quiet = Process(shared_bytes=45_000), Workspace(client, "blue")
    process.fetch(quiet, "oldest", stored_texts(quiet))
    for key in "abcdef":
        process.fetch(workspace, key, stored_texts(workspace))
    assert [len(client.keys(each.key("model:*"))) for each in (quiet, workspace)] == [1, 3]


def test_a_dropped_model_is_freed_without_a_collection():
    gc.disable()
    try:
        model = noise(1_000)
        array, blob = weakref.ref(model.edges), model_codec.encode(model)
        references = sys.getrefcount(blob)
        model_codec.decode(blob)
        del model
        assert (array(), sys.getrefcount(blob)) == (None, references)
    finally:
        gc.enable()


def test_the_process_keeps_an_assembled_model_and_redis_its_parts(workspace):
    sources, built = stored_texts(workspace), []

    def assemble(process):
        with process.of(workspace, 0) as cache:
            return cache.assemble(
                "whole", lambda parts: parts.fetch("part", sources, lambda: built.append("part") or noise(10_000))
            )

    first, second = (Models(10**6, 10**6, 3_600) for _ in range(2))
    assert assemble(first) is assemble(first)
    assert np.array_equal(assemble(second).edges, assemble(first).edges)
    assert (built, first.recall(workspace.name, "part")) == (["part"], None)
    assert len(workspace.client.keys(workspace.key("model:*"))) == 1
