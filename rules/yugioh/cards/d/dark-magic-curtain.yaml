name: Dark Magic Curtain
effects:
  - if: {not-done: [normal-summon, flip-summon, special-summon]}
    cost: {pay-life: half}
    pledge: {apply: {player: you, cannot: [normal-summon, flip-summon, special-summon], until: turn}}
    do: {special-summon: {from: deck, name: Dark Magician}}
