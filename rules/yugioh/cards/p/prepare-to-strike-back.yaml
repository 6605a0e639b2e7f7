name: Prepare to Strike Back
effects:
  - from: field
    when: {attacked: {yours: true, position: defense, face: up}}
    do:
      if: {exists: {of: attack-target, position: defense, face: up}}
      do:
        toss: true
        and: {change-position: attack-target, to: attack}
        else: {damage: {atk: attacker, minus: {def: attack-target}, at-least: 0}, player: you}
