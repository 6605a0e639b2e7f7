name: Harvest Angel of Wisdom
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    target: {from: graveyard, kind: trap, subtype: counter}
    do: {to-hand: target}
