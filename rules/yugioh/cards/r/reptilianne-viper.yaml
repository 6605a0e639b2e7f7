name: Reptilianne Viper
effects:
  - when: {summoned: self, how: normal}
    optional: true
    target: {side: opponent, kind: monster, atk: 0}
    do: {take-control: {of: target, atk: 0}}
