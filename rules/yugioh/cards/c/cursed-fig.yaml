name: Cursed Fig
effects:
  - when: {destroyed-by-battle: self}
    from: graveyard
    target: {from: spells, face: down, count: 2}
    do: {apply: {to: {of: target, face: down}, cannot: activate, until: {no-longer: {exists: self}}}, if: {exists: self}}
