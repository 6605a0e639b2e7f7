name: Sillva, Warlord of Dark World
nicknames: sillva
effects:
  - when: {discarded: self, cause: effect, to: graveyard}
    from: graveyard
    do:
      special-summon: self
      if: {is: {past: {discarded: any, by: opponent}}}
      then: {who: opponent, to-deck: {from: hand, count: 2}, place: bottom}
      else: {special-summon: self}
