name: Cyber Eltanin
limits: [no-normal-summon, no-special-summon]
needs-history: how many monsters were banished for it
effects:
  - procedure: own
    cost: {banish: {from: [monsters, graveyard], side: you, attribute: LIGHT, race: Machine, face: up, count: all}}
    with: {fix: {atk: &size {count: paid, times: 500}, def: *size}}
  - {when: {summoned: self, how: special}, do: {send: {kind: monster, face: up, except: self, count: all}}}
