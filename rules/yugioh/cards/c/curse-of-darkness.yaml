name: Curse of Darkness
known-wrong: A spell deals no damage here if a later link of its chain destroys this card, though by its 2010 ruling it does.
effects:
  - {automatic: true, when: {about-to-resolve: any, by-card: {card-activation: true, witnessed: true, kind: spell}}, do: {damage: 1000, player: that-player}}
errata:
  - from: unknown
    erratum: The damage comes after the spell has resolved, not before.
    known-wrong: null
    effects: {use: after-each, card: {kind: spell}, do: {damage: 1000, player: that-player}}
