"""How well are these authors told apart?"""

from wordprint.evaluation.analysis import evaluate
from wordprint.evaluation.options import EvaluationOptions
from wordprint.evaluation.result import Evaluation

__all__ = ["Evaluation", "EvaluationOptions", "evaluate"]
