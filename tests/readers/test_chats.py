import json

import pytest

from readers import read_upload
from tests.readers.files import html, zipped


def messages(name, data):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    return [(each.author, each.content) for each in read_upload([(name, data)], writers="named").documents]


@pytest.mark.parametrize(
    ("stamp", "day"),
    [
        ("25/01/2024, 10:00 - ", "2024-01-25"),
        ("1/25/24, 9:41\u202fPM - ", "2024-01-25"),
        ("05/01/2024, 10:00 - ", "05/01/2024"),
        ("25.01.24, 10:00 - ", "2024-01-25"),
        ("25/1/24 9:41 p.\xa0m. - ", "2024-01-25"),
        ("2024-01-25 10.00 - ", "2024-01-25"),
        ("25/01/2024 à 10 h 00 - ", "2024-01-25"),
        ("2024/1/25 下午9:41 - ", "2024-01-25"),
        ("2024. 1. 25. 오후 9:41 - ", "2024-01-25"),
        ("٢٥\u200f/١\u200f/٢٠٢٤، ٩:٤١ م - ", "2024-01-25"),
        ("[25/01/2024, 10:00:09] ", "2024-01-25"),
        ("\u200e[1/25/24, 9:41:09\u202fPM] ", "2024-01-25"),
        ("[25.1.2024 klo 14.08.18] ", "2024-01-25"),
        ("[10:00, 25/01/2024] ", "2024-01-25"),
    ],
)
def test_whatsapp_s_stamps(stamp, day):
    lines = ["Messages are encrypted.", "Ann Pell: We wait:\r\nat 10:00 - or so.", "\u202a+44 7700 900000\u202c: :)"]
    documents = read_upload([("a.txt", "".join(f"{stamp}{line}\r\n" for line in lines).encode())]).documents
    assert [(each.author, each.content, each.source.properties["date"]) for each in documents] == [
        ("Ann Pell", "We wait:\nat 10:00 - or so.", day),
        ("+44 7700 900000", ":)", day),
    ]


def test_whatsapp_on_android():
    lines = [
        'Ann changed the subject to "Trip: ferry"', "Ann: <Medien ausgeschlossen>", "Ann: This message was deleted",
        "Bo: IMG-1.jpg (file attached)\nLook!", "Bo: notes.txt (file attached)", "Bo: Late <This message was edited>",
        "Ann: [05/01, 10:00] Cy: Not Ann's", "Ann: I <3 it, see a.org (really)",
    ]  # fmt: skip
    chat = "".join(f"25/01/2024, 10:00 - {line}\n" for line in lines)
    export = zipped({"WhatsApp Chat with Bo.txt": chat, "IMG-1.jpg": b"\xff\xd8\xff", "notes.txt": "Another's."})
    assert messages("a.zip", export) == [("Bo", "Look!"), ("Bo", "Late"), ("Ann", "I <3 it, see a.org (really)")]


def test_whatsapp_on_an_iphone():
    lines = [
        "Trip: \u200eNachrichten sind verschlüsselt.", "Ann: \u200eBild weggelassen", "Ann: \u200e<Anhang: 1.jpg>",
        "~\u202fBo: Schau! \u200eBild weggelassen", "Ann: \u200eForwarded\nNot Ann's",
    ]  # fmt: skip
    export = zipped({"_chat.txt": "".join(f"[25.01.24, 10:00:00] {line}\n" for line in lines), "1.jpg": b"\0"})
    assert messages("a.zip", export) == [("Bo", "Schau!")]


def test_telegram():
    def message(name, account, text, **more):
        return {"type": "message", "date": "2024-01-25T10:00:00", "from": name, "from_id": account, "text": text} | more

    pieces = [{"type": "blockquote", "text": "Bo's."}, "We ", {"type": "bold", "text": "wait"}, "."]
    chat = {
        "messages": [
            {"type": "service", "date": "2024-01-25T10:00:00", "actor": "Ann", "text": ""},
            message("Ann", "user1", pieces),
            message("Ann", "user1", "Not Ann's.", forwarded_from=None),
            message("Bo", "user2", "", photo="photos/1.jpg"),
            message("Bo", "user2", "One."),
            message("Bo", "user3", "Two."),
        ]
    }
    expected = [("Ann", "We wait."), ("Bo (user2)", "One."), ("Bo (user3)", "Two.")]
    assert messages("a.zip", zipped({"a/result.json": json.dumps(chat), "a/photos/1.jpg": b"\0"})) == expected
    assert messages("result.json", {"chats": {"list": [chat]}}) == expected


def test_telegram_s_web_pages():
    def message(body, joined=""):
        return f'<div class="message default clearfix{joined}" id="message1"><div class="body">{body}</div></div>'

    page = (
        message('<div class="from_name">\nAnn\n</div><div class="text">\nWe<br>wait.\n</div>')
        + message(
            '<div class="forwarded body"><div class="from_name">Cy</div><div class="text">No.</div></div>', " joined"
        )
        + message('<div class="text">Still.</div>', " joined")
    )
    assert messages("messages.html", html(page)) == [("Ann", "We\nwait."), ("Ann", "Still.")]


def test_slack():
    def message(user, text, **more):
        return {"type": "message", "ts": "1706176800.000200", "user": user, "text": text} | more

    day = [
        message("U1", "<@U1> has joined the channel", subtype="channel_join"),
        message("U1", "&gt; Bo's\n<@U2> see <https://a.org|the wall> &amp; wait :ship:", user_profile={"name": "ann"}),
        message("U2", "Late.", attachments=[{"text": "Shared on.", "is_share": True}]),
        message("U3", "Built.", bot_id="B1"),
    ]
    files = {
        "users.json": [{"id": "U1", "real_name": "Ann"}, {"id": "U2", "profile": {"real_name": "Bo"}}],
        "channels.json": [{"id": "C1", "name": "trip"}],
        "trip/2024-01-25.json": day,
        "work/2024-01-26.json": day[:1],
    }
    export = zipped({name: json.dumps(value) for name, value in files.items()})
    assert messages("a.zip", export) == [("Ann", "see the wall & wait"), ("Bo", "Late.")]


def test_a_transcript_s_voices():
    cues = ["a-1\n00:01.000 --> 00:02.000\n<v Ann>We wait.</v>", "a-2\n00:03.000 --> 00:04.000\n<v Bo>[sighs] Yes.</v>"]
    transcript = "\n\n".join(["WEBVTT", "NOTE not spoken", *cues]).encode()
    assert messages("a.vtt", transcript) == [("Ann", "We wait."), ("Bo", "Yes.")]
