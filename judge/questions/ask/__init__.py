"""Questions in plain words, read from the cards outwards.

- The English: `tokens` with `words.yaml`, then `clauses` with `question.lark`.
- The `story`, which is what is told and asked: `reading`, `claims` and `things`.
- Boards that fit it: `enacting` and `casting`, on top of `staging`. `lines` plays them and checks what was told.
- The answer: `facts` needs no board, `verdict` weighs the boards, and `answering` words the result.
"""

from judge.questions.ask.answering import ask, declined

__all__ = ["ask", "declined"]
