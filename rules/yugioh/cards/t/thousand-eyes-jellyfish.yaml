name: Thousand-Eyes Jellyfish
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {name: Ocean's Keeper}}}
  - continuous: {to: {from: hand, side: opponent}, revealed: true}
