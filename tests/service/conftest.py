from functools import partial

import pytest

from tests.service.local import Local


@pytest.fixture
def make_api(monkeypatch):
    """Keyword arguments are settings. Without `redis_url` it runs on fakeredis."""
    return partial(Local, monkeypatch)


@pytest.fixture
def api(make_api):
    return make_api()
