name: Curse of Darkness
effects:
  - automatic: true
    when: {activated: any, by-card: {card-activation: true, kind: spell}}
    do:
      pick: subject
      as: cursed
      and: {later: {when: {about-to-resolve: cursed}, at-once: true, until: turn, do: {damage: 1000, player: that-player}}}
errata:
  - from: unknown
    erratum: The damage comes after the spell has resolved, not before.
    effects: {use: after-each, card: {kind: spell}, do: {damage: 1000, player: that-player}}
