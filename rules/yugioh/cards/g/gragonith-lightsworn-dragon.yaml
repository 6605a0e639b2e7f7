name: Gragonith, Lightsworn Dragon
nicknames: gragonith
effects:
  - continuous:
      gain: {atk: &kin {count: {from: graveyard, kind: monster, archetype: Lightsworn}, distinct: true, times: 300}, def: *kin}
      piercing: true
  - {name: mill, when: {end-phase: you}, do: {mill: 3, if: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 3}}}
