"""A log line and metrics for each request."""

import re
import secrets
import time
from collections.abc import Iterator

from flask import Flask, Response, g, request
from prometheus_client import CollectorRegistry, Counter, Histogram
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from redis import Redis
from redis.exceptions import RedisError

from schemas.logs import log
from store import leases

_REQUEST_ID = re.compile(r"[A-Za-z0-9_.-]{1,64}")
_PROBES = ("/healthz", "/readyz")


def register(app: Flask, client: Redis) -> None:
    registry = app.extensions["metrics"] = CollectorRegistry()
    registry.register(_StoreCollector(client))
    counts = Counter("wordprint_requests", "Requests to this API process.", ["route", "status"], registry=registry)
    times = Histogram("wordprint_request_seconds", "Time to reply, waits included.", ["route"], registry=registry)

    @app.before_request
    def begin() -> None:
        given = request.headers.get("X-Request-ID", "")
        g.request_id, g.started = given if _REQUEST_ID.fullmatch(given) else secrets.token_hex(8), time.monotonic()

    @app.after_request
    def end(response: Response) -> Response:
        response.headers["X-Request-ID"] = g.request_id
        seconds, route = time.monotonic() - g.started, request.endpoint or "none"
        counts.labels(route, response.status_code).inc()
        times.labels(route).observe(seconds)
        if request.path not in _PROBES:
            details = {name: g.get(name) for name in ("request_id", "key_id", "job_id", "problem") if g.get(name)}
            log(
                "request",
                method=request.method,
                # A path that matches no route may hold anything, even a key.
                path=request.path if request.endpoint else None,
                status=response.status_code,
                seconds=round(seconds, 4),
                workspace=g.workspace.name if "workspace" in g else None,
                **details,
            )
        return response


class _StoreCollector(Collector):
    def __init__(self, client: Redis) -> None:
        self._client = client

    def collect(self) -> Iterator[Metric]:
        try:
            census = leases.census(self._client)
        except RedisError:
            census = None
        yield GaugeMetricFamily("wordprint_redis_up", "Whether Redis answers.", census is not None)
        if census is None:
            return
        yield GaugeMetricFamily("wordprint_jobs_queued", "Jobs that wait for a worker.", census.queued)
        yield GaugeMetricFamily("wordprint_jobs_running", "Pool processes at work.", census.running)
        yield GaugeMetricFamily("wordprint_workers", "Live workers.", census.workers)
        yield GaugeMetricFamily("wordprint_model_bytes", "Fitted models in Redis.", census.model_bytes)
        ended = CounterMetricFamily("wordprint_jobs_ended", "Jobs that have ended.", labels=["kind", "status"])
        for labels, count in sorted(census.ended.items()):
            ended.add_metric(labels, count)
        yield ended
