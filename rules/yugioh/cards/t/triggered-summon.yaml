name: Triggered Summon
effects:
  - when: {summoned: any, player: opponent, how: special}
    do: {who: both, special-summon: {from: hand, level: {max: 4}}, optional: true, required: true}
