"""Log lines, one JSON object each. Neither a key nor a user's text may reach them."""

import logging
import sys
import traceback
from datetime import UTC, datetime
from typing import Any

import orjson

_logger = logging.getLogger("wordprint")


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "event": record.getMessage(),
            **getattr(record, "details", {}),
        }
        if record.exc_info and record.exc_info[0]:
            # An exception's message may quote a text, so only its type and place are kept.
            frames = traceback.extract_tb(record.exc_info[2])
            line["exception"] = record.exc_info[0].__name__
            line["traceback"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
        return orjson.dumps(line, default=str).decode()


def configure(own_level: str) -> None:
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter())
    # Other libraries are left out: those that read files quote them in their warnings.
    logging.basicConfig(handlers=[logging.NullHandler()], force=True)
    logging.captureWarnings(True)
    for name, level in (("wordprint", own_level.upper()), ("celery", "ERROR"), ("gunicorn.error", "ERROR")):
        logger = logging.getLogger(name)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(level)


def log(event: str, **details: Any) -> None:
    _logger.info(event, extra={"details": details})


def log_exception(event: str, **details: Any) -> None:
    _logger.exception(event, extra={"details": details})
