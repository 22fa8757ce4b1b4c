"""Fitted models, kept in each process and, for other processes and later runs, in Redis."""

import contextlib
import hashlib
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from typing import Any

from redis.exceptions import ResponseError

from store import model_codec
from store.connection import Workspace, run
from store.loader import StoredText
from wordprint.context import Fitted, ModelCache
from wordprint.corpus.tokens import FORMAT_VERSION
from wordprint.texts import Text
from wordprint.version import VERSION

# Redis refuses a longer value (proto-max-bulk-len).
MAX_STORED_BYTES = 512 << 20
# hiredis copies a command several times as it packs it, so a model is sent in parts.
PART_BYTES = 16 << 20


@dataclass
class Models:
    """A process's models, the least recently used first, and the limits on them here and in Redis."""

    local_bytes: int
    shared_bytes: int
    retention_seconds: int
    _kept: OrderedDict[tuple[str, str], tuple[Any, int]] = field(default_factory=OrderedDict)
    _deletions: dict[str, int] = field(default_factory=dict)

    @contextlib.contextmanager
    def of(self, workspace: Workspace, deletions: int) -> Iterator["WorkspaceModels"]:
        """New models go to Redis while the block goes on, and are there when it ends.

        After a deletion the process forgets the workspace's models; those that outlived it are still in Redis.
        """
        if self._deletions.setdefault(workspace.name, deletions) != deletions:
            self._deletions[workspace.name] = deletions
            self._kept = OrderedDict(item for item in self._kept.items() if item[0][0] != workspace.name)
        with ThreadPoolExecutor(1) as sender:
            yield (models := WorkspaceModels(self, workspace, sender, []))
        for sent in models.sent:
            sent.result()

    def recall(self, workspace: str, key: str) -> Any:
        if (workspace, key) not in self._kept:
            return None
        self._kept.move_to_end((workspace, key))
        return self._kept[workspace, key][0]

    def remember(self, workspace: str, key: str, model: Any, size: int) -> None:
        """The newest model stays even if it is over the limit alone, since the next question most likely needs it."""
        self._kept[workspace, key] = model, size
        total = sum(size for _, size in self._kept.values())
        while total > self.local_bytes and len(self._kept) > 1:
            total -= self._kept.popitem(last=False)[1][1]


@dataclass(frozen=True)
class WorkspaceModels:
    """A wordprint.context.ModelCache. A model of texts given for one job alone never goes to Redis."""

    models: Models
    workspace: Workspace
    sender: Executor
    sent: list[Future[None]]
    remembers: bool = True

    def fetch(self, key: str, sources: Sequence[Text], build: Callable[[], Fitted]) -> Fitted:
        if (model := self.models.recall(self.workspace.name, key)) is not None:
            return model
        stored = [text for text in sources if isinstance(text, StoredText)]
        shared = len(stored) == len(sources)
        name = self.workspace.key("model:" + hashlib.sha256(f"{VERSION} {FORMAT_VERSION} {key}".encode()).hexdigest())
        if shared and (encoded := self.workspace.client.get(name)):
            with contextlib.suppress(ValueError):
                model = model_codec.decode(encoded)
        if model is None:
            encoded = model_codec.encode(build())
            # The first answer comes from the stored form too, so that it cannot differ from later ones.
            model = model_codec.decode(encoded)
            if shared:
                self.sent.append(self.sender.submit(self._share, name, _by_author(stored), encoded))
        if self.remembers:
            self.models.remember(self.workspace.name, key, model, len(encoded))
        return model

    def assemble(self, key: str, build: Callable[[ModelCache], Fitted]) -> Fitted:
        """The process keeps the whole, and Redis the parts."""
        if (model := self.models.recall(self.workspace.name, key)) is None:
            model = build(replace(self, remembers=False))
            self.models.remember(self.workspace.name, key, model, model_codec.array_bytes(model))
        return model

    def _share(self, name: str, sources: Sequence[tuple[str, str, bool]], blob: bytes) -> None:
        if len(blob) > min(self.models.shared_bytes, MAX_STORED_BYTES):
            return
        # A full Redis refuses the model, and the answer does not need it to be kept.
        with contextlib.suppress(ResponseError), self.workspace.client.pipeline() as transaction:
            transaction.delete(draft := f"{name}:draft")
            for start in range(0, len(blob), PART_BYTES):
                transaction.append(draft, memoryview(blob)[start : start + PART_BYTES])
            run(
                transaction,
                "admit_model",
                workspace=self.workspace.name,
                model=name,
                sources=sources,
                retention=self.models.retention_seconds * 1000,
                budget=self.models.shared_bytes,
            )
            transaction.execute()


def _by_author(texts: Sequence[StoredText]) -> list[tuple[str, str, bool]]:
    """Each author's SHA-256s, and whether they are all that the author has."""
    digests: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
    for text in texts:
        digests[text.owner, text.owners_texts].add(text.sha256)
    return [(name, "".join(used), len(used) == held) for (name, held), used in digests.items()]
