name: Magical Dimension
known-wrong:
  - It may target a monster that spells do not affect here, though its ruling forbids that.
  - with: Soul Exchange
    says: It cannot use the target of Soul Exchange here, though by its ruling it can.
effects:
  - if: [{exists: {side: you, race: Spellcaster}}, {exists: {from: hand, race: Spellcaster, summonable: true}}]
    target: {side: you, kind: monster}
    do:
      tribute: target
      and: &rest {special-summon: {from: hand, race: Spellcaster}, then: {destroy: {kind: monster}, optional: true}}
errata:
  - from: unknown
    erratum: The summon comes after the tribute, and not with it.
    revise: {1: {do: {tribute: target, then: *rest}}}
