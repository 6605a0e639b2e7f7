name: Storm Caller
effects:
  - continuous:
      to: {side: opponent, kind: monster, owned-by: opponent}
      instead:
        of: going-to-graveyard
        cause: battle
        other: {race: Psychic, except: self}
        optional: true
        goes: deck
        place: top
  - when: {destroyed: self, cause: effect, from: field}
    from: anywhere
    do: {damage: {atk: self, value: original}, player: that-player}
errata:
  - from: unknown
    erratum: 'It returns any monster that the opponent controls, and deals damage wherever it is destroyed.'
    revise:
      1:
        continuous:
          to: {side: opponent, kind: monster}
          instead:
            of: going-to-graveyard
            cause: battle
            other: {race: Psychic, except: self}
            optional: true
            goes: deck
            place: top
      2: {when: {destroyed: self, cause: effect}}
