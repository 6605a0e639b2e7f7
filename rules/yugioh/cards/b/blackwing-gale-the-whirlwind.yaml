name: Blackwing - Gale the Whirlwind
nicknames: gale
effects:
  - procedure: own
    if: {exists: {side: you, kind: monster, archetype: Blackwing, not: {name: Blackwing - Gale the Whirlwind}}}
  - limit: turn
    target: {side: opponent, kind: monster, face: up}
    do: {apply: {to: target, fix: {atk: {atk: target, half: true}, def: {def: target, half: true}}}}
