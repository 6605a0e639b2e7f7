name: Storm Caller
effects:
  - continuous:
      to: {side: opponent, kind: monster}
      instead: {of: going-to-graveyard, cause: battle, other: {race: Psychic, except: self}, optional: true, goes: deck, place: top}
  - when: {destroyed: self, cause: effect}
    from: anywhere
    do: {damage: {atk: self, value: original}, player: that-player}
errata:
  - until: 2010-08-31
    erratum: It returns only the opponent's own monsters, and deals damage only if it is destroyed on the field.
    revise:
      1:
        continuous:
          to: {side: opponent, kind: monster, owned-by: opponent}
          instead: {of: going-to-graveyard, cause: battle, other: {race: Psychic, except: self}, optional: true, goes: deck, place: top}
      2: {when: {destroyed: self, cause: effect, from: field}}
