"""The client against the API on a socket of the test's own, with faults put between them."""

import pickle
import socket
import threading

import pytest
from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

import wordprint
from schemas.kinds import KINDS
from tests.library.analyses.samples import invented
from tests.service.local import needs
from wordprint.client import Client, ServiceError
from wordprint.errors import InputError

KNOWN = {f"author {style}": [invented(style, seed, 1200).content for seed in range(3)] for style in range(3)}
TEXT = {"title": "Essay", "text": invented(1, 9, 1200).content, "metadata": {"ids": [1, 2]}}


class Wire:
    """Jobs are run before each poll. Each of `faults` takes one request: a reply to give, or "lose" the real one."""

    def __init__(self, api):
        self.api, self.faults, self.working = api, [], True

    def __call__(self, environ, start_response):
        environ.pop("HTTP_PREFER", None)
        if self.working and environ["REQUEST_METHOD"] == "GET":
            self.api.work()
        fault = self.faults.pop(0) if self.faults else None
        if isinstance(fault, Response):
            Request(environ).get_data()
            return fault(environ, start_response)
        reply = Response.from_app(self.api.app, environ, buffered=True)
        if fault == "lose":
            environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
        return reply(environ, start_response)


@pytest.fixture
def wire(api):
    return Wire(api)


@pytest.fixture
def client(wire):
    server = make_server("127.0.0.1", 0, wire, threaded=True)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    yield Client(f"http://127.0.0.1:{server.server_port}/")
    server.shutdown()


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_every_analysis_gives_what_the_library_does(client, kind):
    examples = {"texts": [TEXT], "text": TEXT, "candidates": KNOWN, "author": KNOWN["author 1"]}
    inputs = {name: examples[name] for name in needs(kind)}
    here, there = getattr(wordprint, kind.call)(**inputs), getattr(client, kind.call)(**inputs)
    assert there == here
    assert there.job["status"] == "succeeded"
    assert there.finding() == here.finding()
    assert not there.to_pandas().empty
    assert "<svg" in there._repr_html_()


def test_names_and_sets_stand_for_stored_authors(client, tmp_path):
    (tmp_path / "first.txt").write_text(KNOWN["author 0"][0])
    assert client.add_texts("author 0", tmp_path / "first.txt")["texts"][0]["title"] == "first"
    for name, texts in KNOWN.items():
        client.add_texts(name, iter(texts))
    client.put_candidate_set("a set?", list(KNOWN))
    options = {"method": "burrows", "words": ("ba", "be", "bi")}
    expected = wordprint.attribute(TEXT, KNOWN, **options)
    assert client.attribute(TEXT, list(KNOWN), **options).attributions == expected.attributions
    job = client.submit("attribute", TEXT, candidate_set="a set?", metadata=[1], **options)
    result = client.result(job["id"])
    assert (result.provenance.options, result.job["metadata"]) == (expected.provenance.options, [1])
    assert client.job_text(job["id"])["text"] == TEXT["text"]
    assert "author 1" in client.report(job["id"])


def test_a_list_has_all_its_pages(client, api):
    for n in range(101):
        api.http.post(f"/v1/authors/{n:03}/texts", json={"texts": ["A word."]})
    client_names = [author["id"] for author in client.authors()]
    assert client_names == [f"{n:03}" for n in range(101)]


def test_a_lost_reply_or_a_busy_service_starts_no_second_job(client, wire):
    wire.faults = ["lose", Response(status=503), None, Response(status=429), "lose"]
    assert client.attribute(TEXT, KNOWN, method="burrows").attributions[0].ranking[0].author == "author 1"
    assert not wire.faults
    assert len(list(client.jobs("attributions"))) == 1


def test_a_deletion_whose_reply_was_lost_is_no_error(client, wire):
    client.add_texts("ann", "A word.")
    wire.faults = ["lose"]
    client.delete_author("ann")
    with pytest.raises(ServiceError) as refusal:
        client.delete_author("ann")
    assert (refusal.value.status, refusal.value.code) == (404, "unknown_author")


@pytest.mark.parametrize("text_id", ["", ".", ".."])
def test_an_id_cannot_turn_a_deletion_on_the_author(client, text_id):
    client.add_texts("ann", "A word.")
    with pytest.raises(InputError):
        client.delete_text("ann", text_id)
    assert client.author("ann")["texts"]


def test_bad_input_raises_the_services_own_error_as_an_input_error(client, tmp_path):
    with pytest.raises(InputError) as refusal:
        client.attribute(TEXT, ["nobody", "no one"])
    error = pickle.loads(pickle.dumps(refusal.value))
    assert (error.status, error.code, error.field) == (422, "unknown_author", "candidates")
    assert error.request_id
    (tmp_path / "broken.docx").write_bytes(b"PK\x03\x04 and no more")
    with pytest.raises(InputError, match=r"broken\.docx") as failure:
        client.add_texts("ann", [tmp_path / "broken.docx"])
    assert client.job(failure.value.job_id)["error"]["code"] == failure.value.code


def test_a_timeout_leaves_the_job_and_ctrl_c_cancels_it(client, wire):
    def interrupt(share):
        raise KeyboardInterrupt

    wire.working = False
    with pytest.raises(ServiceError, match="still queued") as late:
        client.attribute(TEXT, KNOWN, method="burrows", timeout=0.1)
    with pytest.raises(KeyboardInterrupt):
        client.attribute(TEXT, KNOWN, progress=interrupt)
    wire.working = True
    assert client.result(late.value.job_id).attributions
    [canceled] = client.jobs(status="canceled")
    with pytest.raises(ServiceError, match="canceled"):
        client.result(canceled["id"])


@pytest.mark.parametrize("reply", [Response("<html>"), Response("<html>", 404), Response(status=302)])
def test_another_server_at_the_address_is_named(client, wire, reply):
    wire.faults = [reply]
    with pytest.raises(ServiceError, match="Check the URL"):
        list(client.authors())
