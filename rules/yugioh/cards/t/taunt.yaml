name: Taunt
effects:
  - turn: opponent
    during: main
    target: {side: you, kind: monster}
    do:
      apply: {to: target, note: taunting, even-face-down: true, until: turn}
      and:
        apply:
          to: {side: opponent, kind: monster, where: {exists: {side: you, noted: taunting}}}
          attack-targets: {only: {any: [{noted: taunting}, {equipped-with: {name: Ring of Magnetism}}]}}
          until: turn
