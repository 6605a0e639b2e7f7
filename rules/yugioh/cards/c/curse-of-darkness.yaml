name: Curse of Darkness
note: In 2010 a spell should still deal its damage if a later link of its chain destroys this card, and does not.
effects:
  - {automatic: true, when: {about-to-resolve: any, by-card: {card-activation: true, witnessed: true, kind: spell}}, do: {damage: 1000, player: that-player}}
errata:
  - from: unknown
    erratum: The damage comes after the spell has resolved, not before.
    effects: {use: after-each, card: {kind: spell}, do: {damage: 1000, player: that-player}}
