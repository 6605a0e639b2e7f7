name: Reign-Beaux, Overlord of Dark World
effects:
  - name: summon
    when: {discarded: self, cause: effect, to: graveyard, by: opponent}
    from: graveyard
    do: {special-summon: self}
  - name: destroy
    when: {summoned: self, how: special, by-card: {card: {name: "Reign-Beaux, Overlord of Dark World"}}}
    do:
      choose:
        monsters: {destroy: {side: opponent, kind: monster, count: all}}
        spells: {destroy: {side: opponent, kind: [spell, trap], count: all}}
