name: Goldd, Wu-Lord of Dark World
nicknames: goldd
effects:
  - when: {discarded: self, cause: effect, to: graveyard}
    from: graveyard
    target: {side: opponent, count: {min: 0, max: 2}, where: {is: {past: {discarded: any, by: opponent}}}}
    do: {special-summon: self, then: {destroy: target}}
