name: Gear Golem the Moving Fortress
effects:
  - limit: turn
    during: main
    if: [not-first-turn, not-battle-forbidden]
    cost: {pay-life: 800}
    do: {apply: {direct-attack: true, until: turn}}
