"""XML to a tree of elements, with nothing loaded from outside the file."""

from typing import TypeAlias

from lxml import etree

from readers.errors import broken, too_deep
from wordprint.errors import InputError

Element: TypeAlias = etree._Element


class _NoFiles(etree.Resolver):
    """Real editions repeat an xml:id now and then, and with ids unchecked libxml2 would load the DTD a file names."""

    def resolve(self, url: str, public_id: str, context: object) -> object:
        return self.resolve_string("", context)


def parse_xml(data: bytes, encoding: str | None = None) -> Element:
    """No DTD or outside entity is loaded, and libxml2 bounds the depth and the growth of the file's own entities."""
    parser = etree.XMLParser(
        encoding=encoding, resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True,
        collect_ids=False,
    )  # fmt: skip
    parser.resolvers.add(_NoFiles())
    try:
        return etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        if "entity" in error.msg.lower() and "EntityRef" not in error.msg:
            message = f"it has an XML entity that is undefined, external or too large ({error.msg[:200]})"
            raise InputError(f"{message}; replace entities by their text.", code="xml_entities") from error
        raise too_deep("its elements") if "depth" in error.msg else broken(error.msg) from error


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]
