name: Arcana Force III - The Empress
effects:
  - use: arcana-force
  - name: heads
    when: &played [{summoned: opponent, how: normal}, {is-set: opponent, how: fighter}]
    if: {is: {noted: heads}}
    optional: true
    do: {special-summon: {from: hand, archetype: Arcana Force}}
  - {name: tails, when: *played, if: {is: {noted: tails}}, do: {send: {from: hand}}}
