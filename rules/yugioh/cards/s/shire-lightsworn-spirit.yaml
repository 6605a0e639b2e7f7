name: Shire, Lightsworn Spirit
effects:
  - continuous: {gain: {atk: {count: {from: graveyard, kind: monster, archetype: Lightsworn}, distinct: true, times: 300}}}
  - {name: mill, when: {end-phase: you}, do: {mill: 2, if: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 2}}}
