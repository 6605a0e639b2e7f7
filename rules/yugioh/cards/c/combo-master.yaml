name: Combo Master
remembers:
  warmed-by-a-chain: was face-up when a chain of two or more links resolved in your main phase 1 this turn
effects:
  - automatic: true
    always: true
    when: chain-resolved
    if: [{turn: you}, {during: main}, {compare: {links: true}, min: 2}, {is: {from: monsters, face: up}}]
    do: {apply: {note: warmed-by-a-chain, until: turn}}
  - {if: {is: {noted: warmed-by-a-chain}}, continuous: {attacks: 2}}
