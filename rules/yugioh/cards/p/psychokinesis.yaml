name: Psychokinesis
effects:
  - if: {exists: {side: you, kind: monster, race: Psychic}}
    target: {from: field, except: self}
    do: {destroy: target, and: {damage: 1000, player: you}}
