name: Destiny HERO - Dogma
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: [{tribute: {archetype: Destiny HERO}}, {tribute: {count: 2}}]}
  - when: {standby-phase: opponent}
    limit: stay
    if: {is: {past: {summoned: any, how: own, within: [last-turn, face-up]}}}
    do: {set-life: {life: opponent, half: true}, player: opponent}
