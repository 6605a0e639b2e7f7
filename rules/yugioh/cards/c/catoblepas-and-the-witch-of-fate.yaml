name: Catoblepas and the Witch of Fate
effects:
  - when: {summoned: any, how: special, by: opponent}
    if: {not: {during: damage-step}}
    optional: true
    cost: {banish: {from: graveyard, kind: monster, not: {atk: {min: 0}}}}
    do: {destroy: subject}
