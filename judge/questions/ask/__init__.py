"""Questions in plain words, read from the cards outwards.

- The English: `tokens` with `words.yaml`, `phrasings` with its tables, then `clauses` with `question.lark`.
- The `story`, which is what is told and asked: `reading` takes each clause to `claims`, which builds on `of_cards`,
  `of_players`, `deeds`, `clause_parts` and `things`. `numbers` reads and asks for a number.
- Boards that fit it, as `lines`: `enacting`, `using` and `casting`, on top of `staging`. `playing` plays them.
- The answer: `facts` needs no board, and `verdict` weighs the boards. `readback`, `shaking` and `doubts` check that,
  and `answering` has the rival readings agree and words it.
"""

from judge.questions.ask.answering import ask, declined

__all__ = ["ask", "declined"]
