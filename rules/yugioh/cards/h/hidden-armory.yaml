name: Hidden Armory
effects:
  - if: {not-done: turn-summon}
    cost: {mill: 1}
    pledge: {apply: {player: you, cannot: [normal-summon, set-fighter], until: turn}}
    do: {to-hand: {from: [deck, graveyard], subtype: equip}}
