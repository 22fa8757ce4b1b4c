"""What a court's copy of a report needs: the case's labels, and the hash of each exhibit."""

from collections.abc import Iterator

from reports.blocks import Json, Paragraph, Rows, Section, table

MOST_EXHIBITS = 10_000


def _case(result: Json | None) -> Json:
    return ((result or {}).get("provenance") or {}).get("case") or {}


def heading(result: Json | None) -> list[str]:
    case = _case(result)
    return [
        f"{said}: {case[name]}" for name, said in (("reference", "Case"), ("examiner", "Examiner")) if case.get(name)
    ]


def _exhibit_rows(exhibits: list[Json]) -> Rows:
    yield "exhibit", "file or text", "texts used", "SHA-256", "of"
    for each in exhibits:
        hashed = "the file as given" if each["is_file"] else "the text, as UTF-8"
        yield each["label"], each["name"], each["texts"], each["sha256"], hashed


def sections(result: Json) -> Iterator[Section]:
    if exhibits := _case(result).get("exhibits"):
        said = Paragraph("Any tool that computes SHA-256 shows whether an exhibit is the file that was analysed.")
        yield Section("Exhibits", [said, table("", _exhibit_rows(exhibits), most=MOST_EXHIBITS)])
