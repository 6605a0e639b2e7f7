name: Lineage of Destruction
effects:
  - turn: you
    during: [draw, standby, main, battle]
    if:
      happened:
        - {destroyed: any, from: monsters, was: [defense, set], player: opponent, cause: battle}
        - {destroyed: any, from: monsters, was: [defense, set], player: opponent, by: you}
    target: {side: you, kind: monster, level: 8, not: {granted: attacks}}
    do: {apply: {to: {of: target, face: up}, attacks: 2, until: turn}}
