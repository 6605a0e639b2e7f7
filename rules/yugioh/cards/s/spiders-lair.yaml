name: Spiders' Lair
needs-history: which monsters it has selected
effects:
  - from: spells
    limit: turn
    target: {side: you, kind: monster, race: Insect}
    do: {apply: {to: {of: target, face: up}, note: in-the-lair, until: &stay {no-longer: {is: {face: up}}}}}
  - automatic: true
    when: {damage-calculated: opponent, other: {noted-here: in-the-lair}}
    do: {apply: {to: subject, note: snared, until: turn}}
  - automatic: true
    when: battle-phase-ends
    do:
      change-position: {side: opponent, kind: monster, noted-here: snared, position: attack, count: all}
      to: defense
      as: caught
      and: {apply: {to: caught, note: held-in-the-lair, until: *stay}}
  - continuous: {to: {kind: monster, noted-here: held-in-the-lair}, cannot: change-position}
