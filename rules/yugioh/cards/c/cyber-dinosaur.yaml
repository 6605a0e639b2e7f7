name: Cyber Dinosaur
effects:
  - when: {summoned: opponent, how: special, from: hand}
    from: hand
    optional: true
    if: {not: {during: damage-step}}
    do: {special-summon: self}
