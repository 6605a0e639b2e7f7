name: Gray Wing
effects:
  - during: main
    if: [not-first-turn, not-battle-forbidden, {is: {not: {granted: attacks}}}]
    cost: {discard: {count: 1}}
    do: {apply: {attacks: 2, until: turn}}
