name: Judgment Dragon
nicknames: jd
limits: [no-normal-summon, no-special-summon]
effects:
  - procedure: own
    if: {compare: {count: {from: graveyard, kind: monster, archetype: Lightsworn}, distinct: true}, min: 4}
  - {name: destroy, cost: {pay-life: 1000}, do: {destroy: {except: self, count: all}}}
  - {name: mill, when: {end-phase: you}, do: {mill: 4, if: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 4}}}
