name: Miracle Jurassic Egg
counter: Egg
effects:
  - continuous: {cannot: banish}
  - {automatic: true, when: {sent-to-graveyard: {race: Dinosaur, owned-by: you}}, do: {add-counter: Egg, count: 2}}
  - cost: {tribute: self}
    do: {special-summon: {from: deck, race: Dinosaur, level: {max: {counters: Egg, value: last}}}}
