"""Builds the Flask app."""

from flask import Flask, Response
from flask_swagger_ui import get_swaggerui_blueprint

from schemas import limits
from schemas.settings import MEGABYTE, Settings
from service import observing, openapi, problems, web
from service.access import Gate
from service.replies import json_reply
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
    app.add_url_rule("/openapi.json", "openapi", lambda: json_reply(document))
    # Swagger UI would otherwise send the document's address to an online validator.
    app.register_blueprint(
        get_swaggerui_blueprint("/docs", "/openapi.json", {"app_name": "Wordprint", "validatorUrl": None})
    )
    return app


def _add_safe_headers(response: Response) -> Response:
    for name, value in _SAFE_HEADERS.items():
        response.headers.setdefault(name, value)
    return response
