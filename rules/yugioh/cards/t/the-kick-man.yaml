name: The Kick Man
effects:
  - when: {summoned: self, how: special}
    optional: true
    target: {from: graveyard, subtype: equip, could-equip: self}
    do: {equip: target, if: {is: {face: up}}, required: true}
