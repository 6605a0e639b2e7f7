"""Questions in plain words.

`tokens` and `clauses` read the English, and `reading` makes a story of it: what is played, and one thing asked.
`staging` builds the smallest boards that fit, `search` fills in what was left unsaid, and `verdict` weighs the rulings.
"""

from judge.questions.ask.answering import ask

__all__ = ["ask"]
