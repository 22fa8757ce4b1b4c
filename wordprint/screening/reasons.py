"""A few habits, of those that the model weighed, that a teacher can check and that point the way of the finding."""

import re
from collections.abc import Sequence

from wordprint.results import Clue, by_side
from wordprint.screening.result import Reason

MOST_REASONS = 4
# Per 1,000 words. What the class uses less than this is as likely a subject's word as a habit.
LEAST_CLASS_RATE = 0.2
# Masked words, spaces, pairs at a distance and runs across a mark take more than a sentence to explain.
_NOTATION = re.compile(r"[*␣→¶‹]|[.,;:!?] ")


def reasons_from(clues: Sequence[Clue], author: str, is_doubtful: bool) -> tuple[Reason, ...]:
    """`clues` set the author against the rest."""
    side = by_side(filter(_is_borne_out, clues))[is_doubtful]
    plain = [clue for clue in side if not _NOTATION.search(clue.feature)]
    habits = [clue for clue in plain if clue.rate_in_runner_up >= LEAST_CLASS_RATE]
    return tuple(_reason(clue, author) for clue in (habits or plain or side)[:MOST_REASONS])


def _is_borne_out(clue: Clue) -> bool:
    """Its rate in the text is nearer to that of the side for which it speaks."""
    from_author, from_class = (abs(clue.rate_in_text - rate) for rate in (clue.rate_in_winner, clue.rate_in_runner_up))
    return (from_class - from_author) * clue.weight > 0


def _reason(clue: Clue, author: str) -> Reason:
    here, own, others = clue.rate_in_text, clue.rate_in_winner, clue.rate_in_runner_up
    used = f"the pattern “{clue.feature}”" if _NOTATION.search(clue.feature) else f"“{clue.feature.replace(' ,', ',')}”"
    if clue.weight > 0:
        said = f"Like {author}, it uses {used} {'more' if own > others else 'less'} than the class does"
    else:
        said = f"It uses {used} {'more' if here > own else 'less'} than {author} does"
    rates = f"{here:.1f} times per 1,000 words here, {own:.1f} in their known texts, {others:.1f} in the class’s"
    return Reason(f"{said}: {rates}.", clue.feature, clue.weight, here, own, others, clue.examples)
