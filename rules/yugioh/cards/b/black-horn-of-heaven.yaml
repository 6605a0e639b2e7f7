name: Black Horn of Heaven
nicknames: black horn
effects:
  - when: {summoning: any, by: opponent, how: special}
    if: {compare: {count: being-summoned}, equals: 1}
    do: {negate-summon: true, and: {destroy: subject}}
