name: Kasha
limits: [no-normal-summon, no-special-summon]
needs-history: how many Zombies it shuffled away
effects:
  - {procedure: own, if: {compare: {count: {side: you, race: Zombie}}, min: 2}}
  - when: {summoned: self, how: special}
    do:
      to-deck: {kind: monster, except: self, count: all}
      as: gone
      and: {apply: {fix: {atk: {count: {of: gone, race: Zombie, past: {leaves-field: any, was: face-up}}, times: 1000}}}}
