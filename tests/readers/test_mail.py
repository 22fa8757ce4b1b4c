from email.message import EmailMessage

import pytest

from readers import ReadOptions, read, read_corpus, read_upload
from tests.readers.files import mail, mailbox
from wordprint.errors import InputError

OWN = "We didn’t catch the ferry."
HTML = "Content-Type: text/html; charset=utf-8"
INTRODUCTION = "On Mon, 1 Jan 2024 at 09:00, Bo <b@example.org> wrote:"
OUTLOOK = "From: Bo <b@example.org>\nSent: Monday, 1 January 2024 09:00\nTo: Ann\nSubject: Ferry"
BOX = mailbox(mail("Ann <A@x.org>", "One."), mail('"Vane, Bo" <b@x.org>', "Two."), mail("a@y.org", "Three."))


def texts(files, writers="any", **options):
    return [(d.author, d.content) for d in read_upload(files, ReadOptions(**options), writers=writers).documents]


@pytest.mark.parametrize(
    "message",
    [
        mail("a@x.org", f"{OWN}\n\n{INTRODUCTION}\n> Did you?\n>\n> > Will you?"),
        mail("a@x.org", f"{INTRODUCTION}\n> Did you?\n\n{OWN}\n\n-- \nAnn Pell\nHarbour Office"),
        mail("a@x.org", f"{OWN}\n\n-----Original Message-----\n{OUTLOOK}\n\nDid you?"),
        mail("a@x.org", f"{OWN}\n\n________________________________\n{OUTLOOK}\n\nDid you?"),
        mail("a@x.org", f"{OWN}\n\n---------- Forwarded message ---------\n{OUTLOOK}\n\n> Will you?\n\nDid you?"),
        mail("a@x.org", f"{OWN}\n\nAm 01.01.2024 um 09:00 schrieb Bo:\n> Und?").replace("\n", "\r\n"),
        mail("a@x.org", f'<div>{OWN}</div><div class="gmail_quote"><blockquote>Did you?</blockquote></div>', HTML),
        mail("a@x.org", f'<p>{OWN}<p>On 1 Jan 2024, Bo wrote:<blockquote type="cite">Did<br>you?</blockquote>', HTML),
        mail("a@x.org", "We didn’t \ncatch the ferry.", "Content-Type: text/plain; charset=utf-8; format=flowed"),
        mail("a@x.org", "We didn=92t catch the ferry.", "Content-Type: text/plain; charset=iso-8859-1\n"
             "Content-Transfer-Encoding: quoted-printable"),
        mail("a@x.org", OWN, "Message-ID: <1@x.org>"),
    ],
    ids=range(11),
)  # fmt: skip
def test_the_sender_s_own_words(message):
    document = read("a.eml", message.encode())
    assert (document.author, document.content) == ("a@x.org", OWN)
    assert document.source.properties == {"subject": "Fähre", "date": "2024-01-01T10:00:00+01:00"}


def test_alternatives_attachments_and_a_forwarded_message():
    message, forwarded = EmailMessage(), EmailMessage()
    forwarded.set_content("Not mine.")
    message["From"] = "Zoë <a@x.org>"
    message.set_content(OWN, charset="windows-1252", cte="base64")
    message.add_alternative(f"<p>{OWN}</p>", subtype="html")
    message.add_attachment("Another's essay.", filename="essay.txt")
    message.add_attachment(forwarded)
    document = read("a.eml", bytes(message))
    assert (document.content, document.left_out) == (OWN, {"quoted_mail": 2})


def test_mails_without_own_words_are_listed_and_stop_nothing():
    box = mailbox(
        mail("a@x.org", ":)"),
        mail("a@x.org", f"{OUTLOOK}\n\nAll of it is Bo's."),
        mail("a@x.org", "I am away.", "Auto-Submitted: auto-replied"),
        mail("a@x.org", "First.\n>From here on.\n\nFrom there too.\nNote: late."),
    )
    upload = read_upload([("a.mbox", box)])
    assert [(d.title, d.content) for d in upload.documents] == [
        ("a, message 1", ":)"),
        ("a, message 4", "First.\nFrom here on.\n\nFrom there too.\nNote: late."),
    ]
    assert [(file.code, file.detail[:8]) for file in upload.skipped] == [("no_own_words", "2 of its")]


def test_a_mailbox_is_a_corpus_whose_addresses_can_be_joined():
    assert [author for author, _ in read_corpus([("a.mbox", BOX)])] == ["a@x.org", "b@x.org", "a@y.org"]
    found = texts([("a.mbox", BOX)], "named", aliases=("A@x.org=Ann", "a@y.org=Ann"))
    assert found == [("Ann", "One."), ("b@x.org", "Two."), ("Ann", "Three.")]


def test_where_one_writer_is_expected():
    files = [("a.mbox", BOX), ("b.txt", b"Four.")]
    with pytest.raises(InputError, match=r"'a@x.org' \(1\), 'b@x.org' \(1\), 'a@y.org'") as refusal:
        texts(files, "one")
    assert refusal.value.code == "several_writers"
    assert texts(files, "one", writer="B@x.org") == [("b@x.org", "Two."), (None, "Four.")]
    assert len(texts(files, "one", writer="a@x.org", aliases=("a@x.org=Ann", "a@y.org=Ann"))) == 3
    assert texts(files[:1], "named", writer="b@x.org") == [("b@x.org", "Two.")]
    with pytest.raises(InputError, match=r"'c@x\.org'.*'b@x\.org'"):
        texts(files, "one", writer="c@x.org")
    with pytest.raises(InputError, match="3 texts"):
        read("a.mbox", BOX)
    with pytest.raises(InputError, match="no text"):
        read("a.eml", mail("a@x.org", "> Quoted.\n> All.").encode())


@pytest.mark.parametrize("line_end", [b"\r\n", b"\r"])
def test_line_ends(line_end):
    assert texts([("a.mbox", BOX.replace(b"\n", line_end))]) == texts([("a.mbox", BOX)])


def test_a_header_that_cannot_be_decoded_stays_as_written():
    document = read("a.eml", "From: a@x.org\nSubject: =?²-8?q?a?=\n\nWords.".encode())
    assert document.source.properties == {"subject": "=?²-8?q?a?="}
