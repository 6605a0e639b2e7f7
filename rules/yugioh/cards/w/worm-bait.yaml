name: Worm Bait
effects:
  - if: {exists: {side: you, kind: monster, race: Insect}}
    cost: {forgo: [normal-summon, special-summon], with: {from: anywhere, side: both, level: {min: 3, max: 4}}}
    do: {summon-token: Worm Token, count: 2}
