name: Machina Force
limits: [no-normal-summon, no-special-summon]
effects:
  - continuous: {attack-cost: {pay-life: 1000}}
  - if: {compare: {count: &three {from: graveyard, name: [Machina Soldier, Machina Sniper, Machina Defender]}, distinct: true}, min: 3}
    cost: {send: self}
    target: {<<: *three, count: 3}
    do: {special-summon: target, if: {compare: {count: {of: target, from: graveyard}, distinct: true}, min: 3}, required: true}
