name: Broww, Huntsman of Dark World
nicknames: broww
effects:
  - when: {discarded: self, cause: effect, to: graveyard}
    from: graveyard
    do: {draw: 2, if: {happened: {discarded: self, by: opponent, within: phase}}, else: {draw: 1}}
