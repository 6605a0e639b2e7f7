name: Smoke Grenade of the Thief
effects:
  - when: {destroyed: self, from: field, cause: effect, was: equipped}
    from: [graveyard, banished]
    if: {is: {past: {destroyed: any, was: active}}}
    do: {look: {from: hand}, and: {discard: {side: opponent}}}
errata:
  - from: unknown
    erratum: It activates even if it was negated on the field.
    revise: {1: {if: null}}
