name: Colossal Fighter
nicknames: colossal
synchro: true
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, side: both, race: Warrior}, times: 100}}}
  - when: {destroyed-by-battle: self}
    from: graveyard
    optional: true
    target: {from: graveyard, side: both, race: Warrior}
    do: {special-summon: target}
