"""A real Redis and a real running service, for any test that needs one."""

import os
from contextlib import ExitStack

import pytest
import redis

from cli.launcher.data_folder import DataFolder
from cli.launcher.private_redis import running_redis
from tests.e2e.harness import Service


@pytest.fixture(scope="session")
def _shared_redis_url(tmp_path_factory):
    with running_redis(DataFolder(tmp_path_factory.mktemp("redis"))) as url:
        yield url


@pytest.fixture
def redis_url(_shared_redis_url):
    """An empty Redis."""
    with redis.Redis.from_url(_shared_redis_url) as client:
        client.flushall()
    return _shared_redis_url


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """`wordprint serve` without keys. Tests share it, so each uses author names of its own."""
    with Service(tmp_path_factory.mktemp("service")) as running:
        yield running


@pytest.fixture
def start_service(tmp_path_factory):
    """Starts a service for this test alone. Keyword arguments are environment variables."""
    with ExitStack() as stack:
        yield lambda *arguments, **settings: stack.enter_context(
            Service(tmp_path_factory.mktemp("service"), *arguments, **settings)
        )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skipping_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skipping_in_ci((yield))


def _no_skipping_in_ci(report):
    if report.skipped and os.environ.get("CI") == "true" and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"CI skips nothing. {report.longrepr[-1]}"
    return report
