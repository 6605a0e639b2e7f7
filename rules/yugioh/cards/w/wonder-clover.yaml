name: Wonder Clover
effects:
  - during: main
    if: [not-first-turn, not-battle-forbidden]
    cost: {send: {from: hand, race: Plant, level: 4}}
    target: {side: you, kind: monster, face: up, not: {granted: attacks}}
    pledge:
      - apply: {to: target, note: chosen-to-attack, until: turn}
      - apply: {to: {side: you, not: {noted-here: chosen-to-attack}}, cannot: declare-attack, until: turn}
    do: {apply: {to: {of: target, face: up}, attacks: 2, until: turn}}
