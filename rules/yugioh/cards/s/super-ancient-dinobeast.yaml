name: Super-Ancient Dinobeast
effects:
  - {from: hand, continuous: {tributes: {count: 1, each: {race: Dinosaur}}}}
  - when: {summoned: {race: Dinosaur, owned-by: you, except: self}, how: special, from: graveyard}
    if: [{not: {during: damage-step}}, {is: {except: subject}}]
    optional: true
    do: {draw: 1}
