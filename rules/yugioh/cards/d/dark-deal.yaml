name: Dark Deal
effects:
  - answers: {by: opponent, kind: spell, card-activation: true, card: {subtype: normal}}
    cost: {pay-life: 1000}
    if: {exists: {from: hand}}
    do: {negate-effect: true, replacing: {discard: {side: opponent, random: true}}}
