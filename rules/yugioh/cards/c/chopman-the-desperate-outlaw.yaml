name: Chopman the Desperate Outlaw
effects:
  - when: {summoned: self, how: flip}
    optional: true
    target: {from: graveyard, subtype: equip, could-equip: self}
    do: {equip: target, if: {is: {face: up}}, required: true}
