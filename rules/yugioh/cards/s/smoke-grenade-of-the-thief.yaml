name: Smoke Grenade of the Thief
effects:
  - when: {destroyed: self, from: field, cause: effect, was: equipped}
    from: [graveyard, banished]
    do: {look: {from: hand}, and: {discard: {side: opponent}}}
errata:
  - until: 2010-08-31
    erratum: It does not activate if it was negated on the field.
    revise: {1: {if: {is: {past: {destroyed: any, was: active}}}}}
