name: Exxod, Master of The Guard
limits: [no-normal-summon, no-special-summon]
effects:
  - {procedure: own, cost: {tribute: {archetype: Sphinx}}}
  - {when: {summoned: {attribute: EARTH, except: self}, how: flip}, do: {damage: 1000, if: {is: {face: up}}}}
