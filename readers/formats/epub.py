"""EPUB 2 and 3: the HTML files of the spine, in reading order."""

import posixpath
from urllib.parse import unquote

from readers.archives import Archive
from readers.draft import Draft
from readers.encoding import decode
from readers.errors import broken, encrypted
from readers.formats import html
from readers.xml_trees import Element, parse_xml

_ENCRYPTION = "META-INF/encryption.xml"
_GUIDE_KINDS = {
    "toc": "navigation",
    "notes": "notes",
    **dict.fromkeys(("cover", "title-page", "copyright-page", "colophon"), "front_matter"),
}


def extract(archive: Archive, draft: Draft) -> None:
    spine = _spine(archive)
    if _ENCRYPTION in archive.by_name:
        # Books without copy protection list their obfuscated fonts here too.
        locked = parse_xml(archive.read(_ENCRYPTION)).iter("{*}CipherReference")
        if any(unquote(reference.get("URI", "")) in spine for reference in locked):
            raise encrypted()
    for done, (name, kind) in enumerate(spine.items(), 1):
        page = html.parse(decode(archive.read(name)))
        if kind:
            draft.leave_out(kind, " ".join(page.xpath("body//text()")))
        else:
            html.write_page(page, draft)
        draft.progress(done / len(spine))


def _spine(archive: Archive) -> dict[str, str | None]:
    """Each page's name, and the kind under which it is left out, if it is."""
    root_file = parse_xml(archive.read("META-INF/container.xml")).find(".//{*}rootfile")
    if root_file is None:
        raise broken("it names no package file")
    package_name = root_file.get("full-path", "")
    package = parse_xml(archive.read(package_name))

    def name_of(link: Element) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(package_name), unquote(link.get("href", ""))))

    items = {item.get("id"): item for item in package.iterfind("{*}manifest/{*}item")}
    # A link to a place within a page keeps its fragment here, and so matches no whole page.
    guide = {name_of(link): _GUIDE_KINDS.get(link.get("type")) for link in package.iterfind("{*}guide/{*}reference")}
    spine = {}
    for reference in package.iterfind("{*}spine/{*}itemref"):
        item = items.get(reference.get("idref"))
        if item is None:
            raise broken(f"its spine names the unknown item {reference.get('idref')!r}")
        if "html" in item.get("media-type", "html"):
            is_contents = "nav" in item.get("properties", "").split()
            spine[name_of(item)] = "navigation" if is_contents else guide.get(name_of(item))
    return spine
