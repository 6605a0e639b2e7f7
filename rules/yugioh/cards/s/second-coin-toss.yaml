name: Second Coin Toss
effects:
  - continuous: {player: you, instead: {of: keeping-a-toss, optional: true, per-turn: 1}}
errata:
  - from: 2013-10-11
    erratum: Several copies give only one toss again in a turn.
    revise: {1: {if: {none: {side: you, name: Second Coin Toss, older-than: self, negated: false}}}}
