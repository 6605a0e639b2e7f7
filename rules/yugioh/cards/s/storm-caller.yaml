name: Storm Caller
effects:
  - continuous:
      to: {side: opponent, kind: monster}
      instead: {of: going-to-graveyard, cause: battle, other: {race: Psychic, except: self}, optional: true, goes: deck, place: top}
  - when: {destroyed: self, cause: effect}
    from: anywhere
    do: {damage: {atk: self, value: original}, player: that-player}
