name: Reptilianne Hydra
synchro: {tuner: {archetype: Reptilianne}}
effects:
  - when: {summoned: self, how: synchro}
    do: {destroy: {side: opponent, kind: monster, atk: 0, count: all}, as: lost, and: {draw: {count: lost}}}
