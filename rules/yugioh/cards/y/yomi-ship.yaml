name: Yomi Ship
nicknames: yomi
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    if: {exists: opposing-battler}
    do: {destroy: opposing-battler}
