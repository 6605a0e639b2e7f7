"""Questions in plain words.

- The English: `rewording`, `tokens`, `nouns` and `clauses`.
- The story, which is what is played and one thing asked: `reading`, with the verbs in `uses`, `plays`, `fates` and
  `results`, and then `sides` and `implied`.
- The smallest boards that fit: `staging`, with the stagers in `attacks`, `summons`, `effects`, `negations`
  and `deeds`.
- The answer: `search` fills in what was left unsaid, `verdict` weighs the rulings, and `doubts` may still decline.
"""

from judge.questions.ask.answering import ask, declined

__all__ = ["ask", "declined"]
