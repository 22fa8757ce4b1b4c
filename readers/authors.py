"""Whose each file of a corpus is, from its path. A layout that can be read in two ways is refused."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import get_args

from readers.document import AuthorLevel
from readers.errors import some_of
from readers.reading import title_of
from readers.uploads import Member
from wordprint.errors import InputError

# The folders that stylo reads, and their like, are no authors.
_CORPUS_FOLDER = re.compile(
    r".*corp(us|ora).*|(primary|secondary|reference|training|test)_set|authors|candidates|data|known|reference|texts",
    re.I,
)
_TASK = re.compile(
    r"(essay|assignment|submission|homework|coursework|task|week|term|semester|class|course|paper|report|exam|draft"
    r"|upload|download|spring|summer|autumn|fall|winter)s?([\W_]*\d.*)?",
    re.I,
)
_FULL_NAME = re.compile(r"[^\W\d_]+(?:[ ,'.-]+[^\W\d_]+){1,3}")
_ARTICLES = {"a", "an", "the", "der", "die", "das", "le", "la", "les", "el", "il", "het"}
_PARTICLES = {"van", "von", "de", "del", "della", "di", "da", "du", "dos", "ter", "ten", "mc", "mac", "al", "bin", "st"}
_ABOUT_THE_CORPUS = {"readme", "license", "licence"}


@dataclass(frozen=True)
class Work:
    author: str
    title: str


def is_about_the_corpus(member: Member) -> bool:
    return title_of(member.name).lower() in _ABOUT_THE_CORPUS


def work_at(level: str, member: Member) -> Work | None:
    """By one of the values of `author_level`."""
    title = title_of(member.name)
    if level.isdecimal():
        folders = _folders(member)
        return Work(folders[int(level) - 1], title) if int(level) <= len(folders) else None
    first, _, rest = title.partition("_")
    most, _, last = title.rpartition("_")
    parts = {"name": (title, title), "prefix": (first, rest), "long_prefix": (most, last), "suffix": (last, most)}
    author, title = map(str.strip, parts.get(level, ("", "")))
    return Work(author, title) if author and title else None


def assign_authors(members: Sequence[Member], expected: Collection[str]) -> dict[Member, Work | None]:
    """None for a file whose path gives no author. The reading that finds most of the `expected` authors wins."""
    by_origin = defaultdict(list)
    for member in members:
        by_origin[member.origin].append(member)
    works: dict[Member, Work | None] = {}
    for group in by_origin.values():
        levels, rivals = _readings(group, is_alone=len(by_origin) == 1)
        if fitting := expected and _fitting(group, levels, set(expected)):
            levels = fitting
        elif rivals:
            readings = [levels, *(dict.fromkeys(group, level) for level in rivals)]
            raise ambiguous(group[0], {_commonest(each): _authors(each) for each in readings})
        works |= {member: work_at(level, member) for member, level in levels.items()}
    return works


def ambiguous(member: Member, readings: Mapping[str, Sequence[str]]) -> InputError:
    ways = "; or ".join(
        f"{some_of([*map(repr, authors)], most=5)} (author_level={level})" for level, authors in readings.items()
    )
    message = f"Paths such as {member.name!r} can be read in more than one way. The authors are {ways}. Say which."
    return InputError(message, code="ambiguous_author", field="author_level")


def author_folders(members: Sequence[Member]) -> dict[Member, str]:
    """The level of the first folder below those that wrap them all, or "prefix" for a file that has none."""
    paths = list(map(_folders, members))
    wrapping = len(list(takewhile(lambda level: len(set(level)) == 1, zip(*paths, strict=False))))
    return {
        member: next(
            (str(n) for n, name in enumerate(path, 1) if n > wrapping and not _CORPUS_FOLDER.fullmatch(name)), "prefix"
        )
        for member, path in zip(members, paths, strict=True)
    }


def _readings(members: list[Member], is_alone: bool) -> tuple[dict[Member, str], list[str]]:
    """Each file's level in the plain reading, and the other levels that the layout suggests."""
    levels = author_folders(members)
    if in_folders := {member: level for member, level in levels.items() if level != "prefix"}:
        # A file that lies beside the authors' folders is no one's.
        return dict.fromkeys(members, "") | in_folders, _rivals_of_folders(in_folders)
    folders = _folders(members[0])
    if not folders or _CORPUS_FOLDER.fullmatch(folders[-1]) or len({*map(_folders, members)}) > 1:
        return levels, _rivals_of_prefixes(members)
    return _readings_of_lone_folder(members, folders, is_alone)


def _rivals_of_folders(levels: dict[Member, str]) -> list[str]:
    below: defaultdict[str, set[str | None]] = defaultdict(set)
    titles = defaultdict(set)
    for member, level in levels.items():
        author, *deeper = _folders(member)[int(level) - 1 :]
        below[author].add(deeper[0] if deeper else None)
        titles[title_of(member.name)].add(author)
    next_level = str(int(_commonest(levels)) + 1)
    subfolders = Counter(name for names in below.values() for name in names if name)
    are_all_deep = not any(None in names for names in below.values())
    # 2023/ann/, 2023/bob/ and 2024/ann/ have the form of ann/essays/, ann/letters/ and bob/essays/.
    for names in below.values():
        if len(names - {None}) > 1 and (None not in names or any(subfolders[name] > 1 for name in names if name)):
            return [next_level]
    if are_all_deep and len(subfolders) > 1:
        return [next_level]
    are_numbered = all(re.search(r"\d", author) for author in below)
    recurring_names = sum(len(authors) > 1 and _is_full_name(title) for title, authors in titles.items())
    if all(map(_TASK.fullmatch, below)) or (are_numbered and recurring_names > 1):
        return [next_level if are_all_deep else _level_in_names(list(levels))]
    return []


def _rivals_of_prefixes(members: list[Member]) -> list[str]:
    names = [title_of(member.name).split("_") for member in members]
    if not all(work_at("prefix", member) for member in members):
        return []
    if all(_TASK.fullmatch(first) for first, *_ in names):
        return ["suffix", "name"]
    long = [parts for parts in names if len(parts) > 2]
    if any(first.lower() in _PARTICLES or (first.islower() and second.istitle()) for first, second, *_ in long):
        return ["long_prefix"]
    # John_Pell_Essay and John_Vane_Essay share a title, which Austen_Emma_1 and Austen_Persuasion_1 do not.
    seconds = defaultdict(set)
    for first, second, *rest in long:
        if not rest[-1].isdecimal():
            seconds[first, *rest].add(second)
    full_names = {(first, second) for first, second, *_ in long}
    share_first_name = len({first for first, _ in full_names}) < len(full_names)
    are_full_names = len(long) == len(names) and all(second.isalpha() and second.istitle() for _, second, *_ in long)
    if any(len(found) > 1 for found in seconds.values()) or (seconds and are_full_names and share_first_name):
        return ["long_prefix"]
    return []


def _readings_of_lone_folder(
    members: list[Member], folders: tuple[str, ...], is_alone: bool
) -> tuple[dict[Member, str], list[str]]:
    """austen/Mansfield_Park.txt has the form of novels/Austen_Emma.txt, and austen/Emma.txt that of class/Ann.txt."""
    titles = [title_of(member.name) for member in members]
    works = list(filter(None, (work_at("prefix", member) for member in members)))
    prefixes = Counter(work.author for work in works)
    has_article = any(re.split(r"[\s_]", title)[0].lower() in _ARTICLES and len(title) > 2 for title in titles)
    by_folder = dict.fromkeys(members, str(len(folders)))
    if len(works) == len(members) and len(prefixes) > 1 and not has_article:
        # Letter_1, Letter_2, Essay_1 and Essay_2 would be one author's.
        is_numbered = all(work.title.isdigit() for work in works)
        if not is_numbered and sum(count > 1 and not name.islower() for name, count in prefixes.items()) > 1:
            return dict.fromkeys(members, "prefix"), _rivals_of_prefixes(members)
        return by_folder, ["prefix"]
    # Long numbers may be students'.
    is_series = len({re.sub(r"(?<!\d)\d{1,4}(?!\d)", "", title) for title in titles}) == 1
    is_series |= len(works) == len(members) and not any(re.search(r"\d{5}", title) for title in titles)
    if _TASK.fullmatch(folders[-1]) or (is_alone and not (is_series or has_article)):
        return by_folder, [_level_in_names(members)]
    return by_folder, []


def _level_in_names(members: list[Member]) -> str:
    works = [work_at("prefix", member) for member in members]
    return "prefix" if all(works) and len({work.author for work in works if work}) > 1 else "name"


def _fitting(members: list[Member], plain: dict[Member, str], expected: set[str]) -> dict[Member, str] | None:
    readings = [plain, *(dict.fromkeys(members, level) for level in get_args(AuthorLevel))]
    found = [expected.intersection(_authors(levels)) for levels in readings]
    best = max(found, key=len)
    is_clear = best and all(names == best for names in found if len(names) == len(best))
    return readings[found.index(best)] if is_clear else None


def _folders(member: Member) -> tuple[str, ...]:
    return tuple(part for part in member.path.parent.parts if part not in ("/", ".."))


def _is_full_name(title: str) -> bool:
    return bool(_FULL_NAME.fullmatch(title)) and title.istitle() and title.split()[0].lower() not in _ARTICLES


def _commonest(levels: Mapping[Member, str]) -> str:
    return Counter(filter(None, levels.values())).most_common(1)[0][0]


def _authors(levels: Mapping[Member, str]) -> list[str]:
    works = (work_at(level, member) for member, level in levels.items())
    return list(dict.fromkeys(work.author for work in works if work))
