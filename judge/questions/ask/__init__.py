"""Questions in plain words. An answer is that of a played board which every word of the question is true of.

- The English: `tokens` with `words.yaml`, `phrasings` with its tables, `clauses` with `question.lark`, then `plain` and
  `telling`. What a card's effects do is put in the same verbs by `deeds`.
- A played board is a `record`. All that can be said of it is its `frames`, each a `frame` with its `circumstances`.
- `matching` finds each `fit` of the clauses to the frames, with `aptness`, `binding`, `states`, `describing` and
  `ordering`. `oddities` make a fit dearer. `cases` puts the question to the engine.
- Boards come from the stored rulings, in `known`, and from `building`, which tries the `claims` that a clause may make
  about its `things`, as `lines`: `enacting`, `using` and `casting`, on top of `staging`. Neither is believed unmatched.
- `verdict` weighs the cases. `doubts` checks one, with `shaking`, `obstacles` and `causes`, and `trimming` makes its
  board plain. `sureness` tells an answer from a guess. `facts` needs no board, and `answering` words the result.
"""

from judge.questions.ask.answering import ask, declined

__all__ = ["ask", "declined"]
