"""Questions to train on, made from stored rulings and staged boards. The engine works out every answer."""

from judge.questions.practice.drawing import Practice
from judge.questions.practice.posing import Question
from judge.questions.practice.topics import topics_of

__all__ = ["Practice", "Question", "topics_of"]
