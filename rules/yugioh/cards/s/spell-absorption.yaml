name: Spell Absorption
effects:
  - {automatic: true, when: {about-to-resolve: any, by-card: {card-activation: true, witnessed: true, kind: spell}}, do: {gain-life: 500}}
errata:
  - from: unknown
    erratum: The life comes after the spell has resolved, not before.
    effects: {use: after-each, card: {kind: spell}, do: {gain-life: 500}}
