name: Card of Safe Return
effects:
  - when: {summoned: {owned-by: you}, how: special, from: graveyard}
    from: field
    if: {not: {during: damage-step}}
    optional: true
    do: {draw: 1}
