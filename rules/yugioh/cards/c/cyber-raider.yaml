name: Cyber Raider
effects:
  - when: {summoned: self}
    if: {exists: {equipped: true}}
    one-of:
      - {name: destroy, target: {equipped: true}, do: {destroy: target}}
      - {name: equip, target: {equipped: true, could-equip: self}, do: {equip: target, if: {is: {face: up}}}}
