"""The API and a pool process inside the test's own, so that a test decides when each job runs."""

import time
from concurrent.futures import ThreadPoolExecutor

import fakeredis

from schemas.settings import Settings
from service.app import create_app
from store import broker
from store.connection import Client, connect
from worker.runner import Runner

ANNE = "It was a truth that she had never owned, and she would not own it now, for the house was full of them. " * 30
BEN = "Upon the whole we must conclude that such powers as these are necessary to any government of the union. " * 30


class Local:
    def __init__(self, monkeypatch, redis_url=None, **settings):
        self.server = fakeredis.FakeServer()
        if redis_url:
            settings["redis_url"] = redis_url
        else:
            monkeypatch.setattr(Client, "from_pool", lambda _: fakeredis.FakeRedis(server=self.server, protocol=2))
            monkeypatch.setattr(broker, "wake", lambda *_: None)
        self.settings = Settings(**settings)
        self.redis = connect(self.settings.redis_url)
        self.app = create_app(self.settings)
        self.http = self.app.test_client()
        self.runner = Runner(self.settings, "local")

    def work(self):
        while self.runner.run_next_job():
            pass

    def get_at_work(self, path):
        """For a request that waits for a worker."""
        with ThreadPoolExecutor(1) as pool:
            reply = pool.submit(self.app.test_client().get, path)
            while not reply.done():
                self.work()
                time.sleep(0.02)
        return reply.result()

    def submit(self, path, body=None, **options):
        reply = self.http.post(path, **({} if body is None else {"json": body}), **options)
        assert reply.status_code == 202, reply.text
        return reply.json["id"]

    def job(self, job_id, headers=None):
        return self.http.get(f"/v1/jobs/{job_id}", headers=headers).json

    def run(self, path, body=None, expect="succeeded", **options):
        job_id = self.submit(path, body, **options)
        self.work()
        job = self.job(job_id, options.get("headers"))
        assert job["status"] == expect, job["error"]
        return job

    def store(self, author, *texts, **options):
        """Returns the texts' ids."""
        job = self.run(f"/v1/authors/{author}/texts", {"texts": list(texts)}, **options)
        return [text["id"] for text in job["result"]["texts"]]

    def question(self, **options):
        """Stores two authors, and returns a request that names them."""
        self.store("anne", ANNE, **options)
        self.store("ben", BEN, **options)
        return {"texts": ["She would not own that the house was full."], "candidates": ["anne", "ben"]}


def needs(kind):
    """The inputs of a kind's ordinary question."""
    return [name for name, required in kind.inputs.items() if required or name in ("texts", "candidates")]


def refusal(reply):
    assert reply.mimetype == "application/problem+json"
    assert reply.json["status"] == reply.status_code
    return reply.status_code, reply.json["code"], reply.json["field"]
