name: Brutal Potion
effects:
  - {target: {side: you, kind: monster, face: up}, do: {equip: self, to: target}}
  - when: {takes-damage: opponent, cause: effect, by: you}
    from: spells
    limit: turn
    if: {is: {equipped: true}}
    do: {apply: {to: host, gain: {atk: 1000}, until: end-phase}}
