"""Whose each file of a corpus is, from its path."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from readers.errors import naming
from readers.reading import title_of
from readers.uploads import Member
from wordprint.errors import InputError

# The folders that stylo reads, and their like, are no authors.
_CORPUS_FOLDER = re.compile(
    r".*corp(us|ora).*|(primary|secondary|reference|training|test)_set|authors|candidates|data|known|reference|texts",
    re.I,
)
_ARTICLES = {"a", "an", "the", "der", "die", "das", "le", "la", "les", "el", "il", "het"}
_ABOUT_THE_CORPUS = {"readme", "license", "licence"}


@dataclass(frozen=True)
class Work:
    author: str
    title: str
    member: Member


def assign_authors(members: Sequence[Member]) -> list[Work]:
    by_origin = defaultdict(list)
    for member in members:
        by_origin[member.origin].append(member)
    return [work for group in by_origin.values() for work in _works(group)]


def _works(members: list[Member]) -> list[Work]:
    """The author is the first folder below those that wrap the whole corpus."""
    texts = [member for member in members if title_of(member.name).lower() not in _ABOUT_THE_CORPUS] or members
    folders = [[part for part in member.path.parent.parts if part not in ("/", "..")] for member in texts]
    wrapping = len(list(takewhile(lambda level: len(set(level)) == 1, zip(*folders, strict=False))))
    if wrapping and all(len(path) == wrapping for path in folders) and _is_one_author(folders[0][-1], texts):
        wrapping -= 1
    return [
        _work(member, next((folder for folder in path[wrapping:] if not _CORPUS_FOLDER.fullmatch(folder)), None))
        for member, path in zip(texts, folders, strict=True)
    ]


def _work(member: Member, folder: str | None) -> Work:
    title = title_of(member.name)
    if folder is not None:
        return Work(folder, title, member)
    if parts := _author_and_title(member):
        return Work(*parts, member)
    with naming(member.name):
        message = "its name gives no author; put it in a folder as author/title.ext, or name it Author_Title.ext."
        raise InputError(message, code="no_author")


def _author_and_title(member: Member) -> tuple[str, str] | None:
    author, _, title = map(str.strip, title_of(member.name).partition("_"))
    return (author, title) if author and title else None


def _is_one_author(folder: str, members: list[Member]) -> bool:
    """Whether a lone folder is an author's, as in austen/Mansfield_Park.txt, or wraps names like Austen_Emma.txt."""
    if _CORPUS_FOLDER.fullmatch(folder):
        return False
    names = list(filter(None, map(_author_and_title, members)))
    authors = Counter(author for author, _ in names)
    if len(names) < len(members) or len(authors) == 1 or any(author.lower() in _ARTICLES for author in authors):
        return True
    # Letter_1, Letter_2, Essay_1 and Essay_2 would be one author's.
    is_numbered = all(title.isdigit() for _, title in names)
    if not is_numbered and sum(count > 1 and not author.islower() for author, count in authors.items()) > 1:
        return False
    with naming(members[0].name):
        raise InputError(
            f"its author could be {folder!r} or {next(iter(authors))!r}. If the files are named Author_Title, call "
            "their folder 'corpus'; if they are one author's, add them as that author's texts.",
            code="ambiguous_author",
        )
