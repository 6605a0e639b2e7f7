name: Kryuel
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    target: {side: opponent, kind: monster}
    do: {toss: true, if: {exists: target}, and: {destroy: target}}
