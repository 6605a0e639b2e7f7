name: Destiny HERO - Blade Master
effects:
  - quick: true
    from: hand
    turn: opponent
    during: battle
    cost: {discard: self}
    do: {apply: {to: {side: you, kind: monster, archetype: Destiny HERO}, gain: {atk: 800}, until: turn}}
