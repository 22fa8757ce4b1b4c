"""Builds the Flask app."""

from typing import Any

from flask import Flask, Response, redirect
from flask_swagger_ui import get_swaggerui_blueprint
from werkzeug.middleware.proxy_fix import ProxyFix

from schemas import limits
from schemas.settings import MEGABYTE, Settings
from service import observing, openapi, problems, web
from service.access import Gate
from service.replies import json_reply, link_to
from service.state import State
from store import broker
from store.connection import connect

_SAFE_HEADERS = {"X-Content-Type-Options": "nosniff", "X-Frame-Options": "DENY", "Cache-Control": "no-store"}


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_env()
    app, client = Flask(__name__, static_folder=None), connect(settings.redis_url)
    app.extensions["wordprint"] = State(settings, client, broker.celery_app(settings.redis_url))
    app.config["MAX_CONTENT_LENGTH"] = app.config["MAX_FORM_MEMORY_SIZE"] = settings.max_body_mb * MEGABYTE
    app.config["MAX_FORM_PARTS"] = limits.TEXTS + 2 * limits.AUTHORS + limits.OPTION_ITEMS
    app.url_map.merge_slashes = False
    observing.register(app, client)
    app.before_request(Gate(settings).admit)
    app.after_request(_add_safe_headers)
    document = openapi.register_routes(app)
    problems.register(app)
    app.register_blueprint(web.blueprint)
    _add_reference(app, document)
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=0, x_proto=0, x_prefix=1)  # type: ignore[method-assign]
    return app


def _add_reference(app: Flask, document: dict[str, Any]) -> None:
    def described() -> Response:
        return json_reply(document | ({"servers": [{"url": link_to("")}]} if link_to("") else {}))

    app.add_url_rule("/openapi.json", "openapi", described)
    # Its links are relative, to work under any prefix. It would otherwise send ours to an online validator.
    pages = get_swaggerui_blueprint(".", "../openapi.json", {"app_name": "Wordprint", "validatorUrl": None})
    app.register_blueprint(pages, url_prefix="/docs")
    app.add_url_rule("/docs", "docs", lambda: redirect("docs/", 308))


def _add_safe_headers(response: Response) -> Response:
    for name, value in _SAFE_HEADERS.items():
        response.headers.setdefault(name, value)
    return response
