name: Ambulanceroid
effects:
  - when: {added-to-hand: {kind: monster, archetype: roid, owned-by: you}, from: graveyard}
    optional: true
    do: {special-summon: subject}
errata:
  - from: unknown
    erratum: It cannot be used in the damage step.
    revise: {1: {if: {not: {during: damage-step}}}}
