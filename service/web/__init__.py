"""The web page at /. Its forms follow from the table of kinds, and its scripts call only the public API."""

from dataclasses import Field, dataclass, fields
from typing import Any, Literal, get_args, get_origin

from flask import Blueprint, Response, render_template

from readers import ReadOptions
from reports.style import SHEET_SOURCE
from schemas.kinds import KINDS
from service.web.questions import PLAIN_SETTINGS, questions
from wordprint.options import Options

blueprint = Blueprint("web", __name__, static_folder="static", static_url_path="/web", template_folder="templates")

# A report is shown from a blob, since a frame cannot send the key. A blob inherits this policy, so the reports'
# style sheet and their heat maps must pass it too.
POLICY = (
    f"default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self' {SHEET_SOURCE}; "
    "img-src 'self' data:; frame-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)


@dataclass(frozen=True)
class _Setting:
    name: str
    description: str
    default: Any
    type: str
    choices: tuple[str, ...]
    is_list: bool


@blueprint.route("/")
def page() -> Response:
    settings = {kind.name: {spec.name: _setting(spec) for spec in fields(kind.options)} for kind in KINDS.values()}
    shared = {spec.name for spec in fields(Options)}
    reading = [_setting(spec) for spec in fields(ReadOptions) if spec.name not in shared]
    html = render_template("page.html", questions=questions(), settings=settings, plain=PLAIN_SETTINGS, reading=reading)
    return Response(html, headers={"Content-Security-Policy": POLICY, "Referrer-Policy": "same-origin"})


def _setting(spec: Field[Any]) -> _Setting:
    annotation, is_list = spec.type, False
    # Every option is a plain type or a Literal, perhaps in a tuple, perhaps or None.
    while get_args(annotation) and get_origin(annotation) is not Literal:
        annotation, is_list = get_args(annotation)[0], is_list or get_origin(annotation) is tuple
    name = getattr(annotation, "__name__", "")
    choices = ("true", "false") if annotation is bool and spec.default is None else get_args(annotation)
    return _Setting(spec.name, spec.metadata["description"], spec.default, name, choices, is_list)
