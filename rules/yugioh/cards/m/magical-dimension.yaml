name: Magical Dimension
effects:
  - if: [{exists: {side: you, race: Spellcaster}}, {exists: {from: hand, race: Spellcaster, summonable: true}}]
    target: {kind: monster, yours-to-tribute: true, affected: true}
    do:
      tribute: target
      and: &rest {special-summon: {from: hand, race: Spellcaster}, then: {destroy: {kind: monster}, optional: true}}
errata:
  - from: unknown
    erratum: The summon comes after the tribute, and not with it.
    revise: {1: {do: {tribute: target, then: *rest}}}
