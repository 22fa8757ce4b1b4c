import pytest

from tests.service.local import Local


@pytest.fixture
def api(monkeypatch, redis_url):
    return Local(monkeypatch, redis_url)
