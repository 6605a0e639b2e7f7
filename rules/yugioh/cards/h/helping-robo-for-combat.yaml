name: Helping Robo for Combat
effects:
  - when: {battled: self}
    if: {exists: {of: opposing-battler, doomed: true}}
    do: {draw: 1, then: {to-deck: {from: hand}, place: bottom}}
errata:
  - from: unknown
    erratum: It triggers once the beaten monster has left the field.
    revise: {1: {when: {destroys-by-battle: self}, from: [field, graveyard, banished], if: null}}
