name: Pixie Knight
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    target: {from: graveyard, kind: spell, chooser: opponent}
    do: {to-deck: target, place: top}
