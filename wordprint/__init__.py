"""Stylometry: who wrote a text, how sure that is, and why.

    known = {"hamilton": ["...", "..."], "madison": ["...", "..."]}
    print(wordprint.attribute(["..."], known).finding())

There is a function for each analysis, loaded when it is first used: dir(wordprint) lists them.
wordprint.client.Client has the same ones, run by a service.
"""

import sys
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING, Any

from wordprint.errors import InputError
from wordprint.version import VERSION

if TYPE_CHECKING:
    from schemas.kinds import Kind

__version__ = VERSION


def _analyses() -> dict[str, "Kind"]:
    from schemas.kinds import COMPARE_TABLE, KINDS

    return {kind.call: kind for kind in (*KINDS.values(), COMPARE_TABLE)}


def _function_for(kind: "Kind") -> Callable[..., Any]:
    from readers import ReadOptions
    from readers.arguments import Arguments, word_list
    from readers.file_sets import writers_for
    from schemas.calls import Call, questioned
    from schemas.kinds import options_from

    call = Call(kind, ReadOptions, word_list, ["case", "context"])

    def analyse(*arguments: Any, **keywords: Any) -> Any:
        given, options, extras = call.bind(*arguments, **keywords)
        writers = writers_for(kind.claims_authors, options)
        inputs = Arguments(options_from(ReadOptions, options), stored=False).inputs(given, writers)
        return kind.run(inputs | options | extras, extras.get("context")).about(questioned(inputs))

    return call.described(analyse)


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return [*_analyses(), InputError.__name__]
    if name not in _analyses():
        raise AttributeError(f"wordprint has no {name!r}; its analyses are {', '.join(_analyses())}.", name=name)
    return globals().setdefault(name, _function_for(_analyses()[name]))


def __dir__() -> list[str]:
    return [*__getattr__("__all__"), "__version__"]


class _Package(ModuleType):
    def __setattr__(self, name: str, value: Any) -> None:
        # Importing the package wordprint.contrast would put it in the place of the function of that name.
        if not (name == "contrast" and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package
