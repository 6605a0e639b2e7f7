name: Soul Rope
effects:
  - when: {destroyed: {kind: monster}, from: monsters, to: graveyard, player: you, cause: effect}
    if: {not: {during: damage-step}}
    cost: {pay-life: 1000}
    do: {special-summon: {from: deck, level: 4}}
