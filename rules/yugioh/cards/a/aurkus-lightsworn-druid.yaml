name: Aurkus, Lightsworn Druid
nicknames: aurkus
effects:
  - continuous: {to: {from: [monsters, graveyard, banished], side: both, kind: monster, archetype: Lightsworn}, immune: {against: targeting}}
  - {name: mill, when: {end-phase: you}, do: {mill: 2, if: {is: {face: up}}}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: Beaten in battle, it protects until the sixth sub-step.
    revise: {1: {outlasts: after-battle-damage}}
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 2}}}
