"""The private Redis never starts empty on data that it cannot read."""

import json
import shutil

import click
import psutil
import pytest
import redis

from cli.launcher import data_folder, supervisor
from cli.launcher.data_folder import DataFolder
from cli.launcher.machine import usable_memory
from cli.launcher.private_redis import private_redis, running_redis
from cli.launcher.redis_server import Release, find_server


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(tmp_path)
    with running_redis(folder) as url, redis.Redis.from_url(url) as client:
        client.set("kept", "a text")
    return folder


def data_files(folder):
    return {file: file.read_bytes() for file in folder.path.rglob("*") if file.suffix in (".aof", ".rdb")}


def restamp(folder, **changes):
    stamp = folder.path / "server.json"
    stamp.write_text(json.dumps(json.loads(stamp.read_text()) | changes))


def file(folder, pattern):
    return next(folder.path.rglob(pattern))


def only_a_snapshot(folder):
    file(folder, "*.rdb").rename(folder.path / "dump.rdb")
    shutil.rmtree(folder.path / "appendonlydir")
    file(folder, "server.json").unlink()


DAMAGE = {
    "a later server": (lambda folder: restamp(folder, version=[99, 0, 0]), "99.0.0"),
    "a later Wordprint": (lambda folder: restamp(folder, format=2), "upgrade"),
    "a broken stamp": (lambda folder: file(folder, "server.json").write_text("{"), "damaged"),
    "no manifest": (lambda folder: file(folder, "*.manifest").unlink(), "manifest is missing"),
    "no files": (lambda folder: shutil.rmtree(folder.path / "appendonlydir"), "manifest is missing"),
    "only a snapshot": (only_a_snapshot, "manifest is missing"),
    "an emptied file": (lambda folder: file(folder, "*.aof").write_bytes(b""), "emptied"),
    "a garbled file": (lambda folder: file(folder, "*.aof").write_bytes(b"garbled\r\n"), "stopped with code 1"),
    "a later format": (lambda folder: file(folder, "*.rdb").write_bytes(b"REDIS0999"), "stopped with code 1"),
}


@pytest.mark.parametrize(("damage", "message"), DAMAGE.values(), ids=DAMAGE)
def test_unreadable_data_is_refused_and_left_as_it_is(folder, damage, message):
    damage(folder)
    before = data_files(folder)
    with pytest.raises(click.ClickException, match=message), running_redis(folder):
        pass
    assert data_files(folder) == before


def test_a_write_or_rewrite_cut_short_loses_nothing_and_leaves_no_copy(folder):
    with file(folder, "*.aof").open("ab") as log:
        log.write(b"*3\r\n$3\r\nSET\r\n$4\r\nha")
    leftover = folder.path / "temp-rewriteaof-1.aof"
    leftover.write_text("a deleted text")
    with running_redis(folder) as url, redis.Redis.from_url(url) as client:
        assert client.get("kept") == b"a text"
    assert not leftover.exists()


@pytest.mark.parametrize(
    ("writer", "chosen"),
    [
        (None, "redis-server"),
        (Release("Redis", (7, 2, 9)), "redis-server"),
        (Release("Valkey", (8, 0, 1)), "valkey-server"),
    ],
)
def test_the_server_is_one_that_reads_the_folder(tmp_path, monkeypatch, writer, chosen):
    for name, banner in {"redis-server": "Redis server v=7.2.4", "valkey-server": "Valkey server v=8.1.0"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\necho {banner}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_server(writer)[0] == str(tmp_path / chosen)
    with pytest.raises(click.ClickException, match="written by Valkey 9"):
        find_server(Release("Valkey", (9, 0, 0)))


def test_a_full_disk_is_named_and_waited_out(folder, monkeypatch, capsys):
    monkeypatch.setattr(supervisor, "ROOM_SECONDS", 0)
    with private_redis(folder) as server:
        watched = supervisor.SupervisedRedis(server)
        with monkeypatch.context() as full:
            full.setattr(data_folder, "LEAST_FREE_BYTES", 1 << 62)
            watched.process.end()
            for _ in range(3):
                watched.tend()
            assert watched.process.exit_code is not None
            assert capsys.readouterr().err.count(f"The disk that holds {folder.data} is full") == 1
        watched.tend()
        assert server.client.get("kept") == b"a text"
        watched.stop()


@pytest.mark.parametrize(
    ("membership", "file"), [("0::/a/b", "a/memory.max"), ("4:memory:/docker/1", "memory/memory.limit_in_bytes")]
)
def test_memory_follows_a_containers_limit(tmp_path, membership, file):
    assert usable_memory(tmp_path) == psutil.virtual_memory().total
    files = {"proc/self/cgroup": membership, "sys/fs/cgroup/memory.max": "max", f"sys/fs/cgroup/{file}": "5000\n"}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(content)
    assert usable_memory(tmp_path) == 5_000
