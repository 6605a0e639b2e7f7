name: Fiend's Hand Mirror
effects:
  - answers: {by: opponent, kind: spell, card-activation: true, target-count: 1, targets: {from: spells}}
    do: {retarget: &other {from: field, other-target: true}}
errata:
  - from: unknown
    erratum: It targets the new target, which so cannot be itself.
    revise: {1: {target: *other, do: {retarget: target}}}
