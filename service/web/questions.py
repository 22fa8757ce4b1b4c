"""The page's words for each kind of job, and for the few settings that matter to a teacher or an editor."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from schemas.kinds import KINDS, Kind


@dataclass(frozen=True)
class Question:
    title: str
    hint: str
    # What the ticked people are to this question.
    people: str = "The ticked people are compared."
    # The label of the list from which one person is chosen, and its entry for no one.
    person: tuple[str, str] | None = None
    plain_settings: tuple[str, ...] = ()
    is_common: bool = False


@dataclass(frozen=True)
class PlainSetting:
    """`choices` gives words for values, with "" for the default."""

    label: str
    choices: Mapping[str, str] = field(default_factory=dict)


# In the page's order.
_QUESTIONS = {
    "attributions": Question(
        "Who wrote this?",
        "Which of several people, if any.",
        "Tick everyone who could have written it.",
        plain_settings=("together", "outsider_prior", "topic_blind", "leave_out_quotations", "validation"),
        is_common=True,
    ),
    "verifications": Question(
        "Did this person write it?",
        "One named person, or someone else.",
        "The other ticked people show how writers of this kind differ. The more there are, the surer the answer.",
        ("Author in question", "Choose…"),
        ("together", "leave_out_quotations", "validation"),
        is_common=True,
    ),
    "screenings": Question(
        "Did each student write their own?",
        "A whole class’s submissions at once.",
        "Tick the class. Each student needs earlier work here. With no submissions, that work itself is checked.",
        ("Handed in by", "Whoever the folders or file names say"),
        ("false_alarm_rate", "leave_out_quotations"),
        is_common=True,
    ),
    "clusterings": Question(
        "Which of these share a writer?",
        "Many texts, and no names.",
        "This question needs no known writing, so you can go on to step 3.",
        is_common=True,
    ),
    "segmentations": Question(
        "Does the writer change partway?",
        "Finds where, inside one text.",
        "Tick everyone who could have written a part. With no one ticked, the writers are numbered and not named.",
        plain_settings=("outsider_prior", "heading_marker"),
        is_common=True,
    ),
    "shared-phrases": Question(
        "Is any of it copied?",
        "Passages and phrases shared with the known writing.",
        "The text is searched for in the ticked people’s writing, and nowhere else.",
        is_common=True,
    ),
    "evaluations": Question(
        "Can these people be told apart?",
        "Tests the method on the known writing.",
        plain_settings=("lengths", "validation"),
    ),
    "style-tests": Question(
        "Can anyone be ruled out?",
        "The classic tests of style.",
        "The text is tested against each ticked person.",
        ("Or test one person’s stored writing against the others", "No one"),
    ),
    "comparisons": Question("Which texts are alike?", "A map and family trees of the texts."),
    "contrasts": Question("Which words set each person apart?", "The words that each favours and avoids."),
    "vocabularies": Question("Whose vocabulary is larger?", "Variety of words, at equal length."),
}

PLAIN_SETTINGS = {
    "together": PlainSetting("The texts are all by one writer: give one answer"),
    "validation": PlainSetting("Also measure how often it errs on these people (slower)"),
    "topic_blind": PlainSetting("Ignore what the texts are about"),
    "outsider_prior": PlainSetting(
        "Could the writer be someone who is not ticked?",
        {"": "Possibly", "0.5": "As likely as not", "0": "No, certainly not"},
    ),
    "leave_out_quotations": PlainSetting(
        "Quotations", {"": "Count them as the writer’s", "40": "Leave out long ones", "5": "Leave out nearly all"}
    ),
    "false_alarm_rate": PlainSetting(
        "How many honest students may be flagged by mistake?",
        {"": "1 in 100", "0.05": "1 in 20, to miss fewer cheats"},
    ),
    "heading_marker": PlainSetting("Judge section by section, at each line that begins with (such as Chapter)"),
    "lengths": PlainSetting("Lengths of text to try, in words (such as 250, 1000)"),
}


def questions() -> list[tuple[Kind, Question]]:
    """A kind that has no words here goes last, under its summary."""
    known = [(KINDS[name], question) for name, question in _QUESTIONS.items() if name in KINDS]
    return known + [(kind, Question(kind.summary, "")) for name, kind in KINDS.items() if name not in _QUESTIONS]
