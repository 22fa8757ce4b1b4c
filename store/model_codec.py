"""Fitted models as bytes, with nothing pickled: a JSON outline, then the arrays that it points to."""

import contextlib
import dataclasses
import importlib
import json
import struct
from typing import Any, cast

import numpy as np

_OUTLINE_SIZE = struct.Struct("<Q")
# Arrays are used where they lie, so each starts where any type may.
_ALIGNMENT = 16


def encode(model: Any) -> bytes:
    arrays = _Arrays()
    head = json.dumps(_outline(model, arrays)).encode()
    head += b" " * (-(_OUTLINE_SIZE.size + len(head)) % _ALIGNMENT)
    return b"".join([_OUTLINE_SIZE.pack(len(head)), head, *arrays.chunks])


def array_bytes(model: Any) -> int:
    _outline(model, arrays := _Arrays())
    return sum(map(len, arrays.chunks))


def decode(blob: bytes) -> Any:
    """Its arrays are read-only. Raises ValueError if the model's classes have changed since it was stored."""
    arrays_start = _OUTLINE_SIZE.size + _OUTLINE_SIZE.unpack_from(blob)[0]
    return _build(json.loads(blob[_OUTLINE_SIZE.size : arrays_start]), blob, arrays_start)


class _Arrays:
    def __init__(self) -> None:
        self.chunks: list[Any] = []
        self._size = 0

    def add(self, array: Any) -> list[Any]:
        if array.dtype.hasobject:
            raise TypeError("A model cannot hold an array of objects.")
        # The order is kept because sums round differently in another.
        order: Any = "F" if np.asarray(array).flags.fnc else "C"
        data, start = np.ravel(array, order).view(np.uint8), self._size
        self.chunks += [data, bytes(-len(data) % _ALIGNMENT)]
        self._size += len(data) + len(self.chunks[-1])
        return [array.shape, array.dtype.str, start, order]


# These two are not closures: one that calls itself is a cycle, which would hold the arrays until a collection.
def _outline(value: Any, arrays: _Arrays) -> Any:
    if isinstance(value, np.ndarray | np.generic):
        return {"array": arrays.add(value), "scalar": isinstance(value, np.generic)}
    if isinstance(value, tuple):
        return [_outline(item, arrays) for item in value]
    if dataclasses.is_dataclass(value):
        members = {spec.name: _outline(getattr(value, spec.name), arrays) for spec in dataclasses.fields(value)}
        return {"module": type(value).__module__, "class": type(value).__name__, "fields": members}
    if value is None or isinstance(value, str | int | float):
        return value
    raise TypeError(f"A model cannot hold a {type(value).__name__}.")


def _build(outline: Any, blob: bytes, arrays_start: int) -> Any:
    if isinstance(outline, list):
        return tuple(_build(item, blob, arrays_start) for item in outline)
    if not isinstance(outline, dict):
        return outline
    if "array" in outline:
        shape, dtype, start, order = outline["array"]
        if np.dtype(dtype).hasobject:
            raise ValueError("A model cannot hold an array of objects.")
        array = np.ndarray(shape, dtype, blob, arrays_start + start, order=order)
        return array[()] if outline["scalar"] else array
    instance: Any = object.__new__(_class_of(outline))
    for name, member in outline["fields"].items():
        object.__setattr__(instance, name, _build(member, blob, arrays_start))
    return instance


def _class_of(outline: dict[str, Any]) -> type:
    """Only the library's dataclasses are made, and without running their code."""
    found: Any = None
    if outline["module"].startswith("wordprint."):
        with contextlib.suppress(ImportError):
            found = getattr(importlib.import_module(outline["module"]), outline["class"], None)
    if not dataclasses.is_dataclass(found) or [spec.name for spec in dataclasses.fields(found)] != [*outline["fields"]]:
        raise ValueError(f"The library has no such class as the stored {outline['module']}.{outline['class']}.")
    return cast(type, found)
