name: Triggered Summon
effects:
  - when: {summoned: opponent, how: special}
    if: {exists: {from: hand, level: {max: 4}, summonable: true}}
    do: {who: both, special-summon: {from: hand, level: {max: 4}}, optional: true, required: true}
