"""The evidence of an invented case. Every writer draws on the same phrases, each with leanings of their own."""

import re

import numpy as np

from tests.readers.files import mail, mailbox

SUSPECTS = ("ash", "birch", "cole")
_PHRASES = {
    "opening": "Well,|So|Anyway,|Look,|Honestly|Right,|Also,|Of course|By the way,|Still,|Now|And|But|To be fair,",
    "hedge": "I think|I reckon|it seems that|I am sure|I'm told|maybe|no doubt|I suppose|I guess|we know that|perhaps",
    "who": "we|you|they|the driver|the office|someone|your lot|the new man|nobody|head office|the night shift|I",
    "must": "should|ought to|must|will|can't|cannot|had better|might|won't|could just|would never|may well",
    "verb": "check|move|sign for|count|send back|look at|sort out|pay for|collect|explain|lock up|deal with|weigh",
    "what": "the|that|those|our|all the|some of the|these|your|any of the|both the|my|their",
    "thing": "pallets|invoices|keys|vans|crates|orders|rotas|receipts|samples|boxes|tools|forms|drums|labels|cables",
    "when": "today|by Friday|at once|before long|this week|as soon as possible|asap|later on|first thing|in due course",
    "link": "because|as|since|, although|, but|and then|- and|whilst|while|; however,|so that|unless|if|, or else",
    "stop": ".|.|.|!|...|!!|, thanks.|, ok?|, I hope.",
}
_CLAUSE = "who must verb what thing"
_SENTENCES = (
    f"opening {_CLAUSE} when stop",
    f"opening hedge {_CLAUSE} link {_CLAUSE} stop",
    f"{_CLAUSE} link hedge {_CLAUSE} when stop",
)


def message(writer, number, sentences):
    habits, random = np.random.default_rng(writer), np.random.default_rng([writer, number])
    choices = {slot: phrases.split("|") for slot, phrases in _PHRASES.items()}
    leanings = {slot: habits.dirichlet(np.full(len(phrases), 2.0)) for slot, phrases in choices.items()}
    said = (
        " ".join(random.choice(choices[slot], p=leanings[slot]) for slot in random.choice(_SENTENCES).split())
        for _ in range(sentences)
    )
    return re.sub(r" (?=[.,;!])", "", " ".join(sentence[0].upper() + sentence[1:] for sentence in said))


def lay_out_case(folder):
    """Birch wrote the ten notes."""
    for name in ("suspects", "notes"):
        (folder / name).mkdir()

    def mails(writer, name, count):
        return [mail(f"{name}@depot.example", message(writer, number, 4)) for number in range(count)]

    for writer, name in enumerate(SUSPECTS):
        (folder / "suspects" / f"{name}.mbox").write_bytes(mailbox(*mails(writer, name, 40)))
    colleagues = (each for writer in range(10, 22) for each in mails(writer, f"clerk{writer}", 25))
    (folder / "colleagues.mbox").write_bytes(mailbox(*colleagues))
    for number in range(1, 11):
        (folder / "notes" / f"note{number:02}.txt").write_text(message(1, 100 + number, 2))
    return folder
