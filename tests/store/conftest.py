import fakeredis
import pytest

from store.connection import Workspace, connect


@pytest.fixture(params=["fakeredis", "redis"])
def client(request):
    if request.param == "fakeredis":
        return fakeredis.FakeRedis(server=fakeredis.FakeServer(), protocol=2)
    return connect(request.getfixturevalue("redis_url"))


@pytest.fixture
def workspace(client):
    return Workspace(client, "red")
