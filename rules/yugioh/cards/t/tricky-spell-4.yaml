name: Tricky Spell 4
effects:
  - if: {exists: {side: opponent, kind: monster}}
    cost: {send: {side: you, kind: monster, face: up, name: The Tricky}}
    do: {summon-token: Tricky Token, count: {count: {side: opponent, kind: monster}}, position: defense}
