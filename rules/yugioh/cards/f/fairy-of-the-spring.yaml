name: Fairy of the Spring
effects:
  - target: {from: graveyard, subtype: equip}
    do:
      to-hand: target
      as: found
      and: {apply: {to: found, cannot: activate-card, anywhere: true, even-face-down: true, until: {end-of: turn, no-longer: {not: {happened: {leaves-field: found}}}}}}
