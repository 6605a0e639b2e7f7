name: Dark Nephthys
effects:
  - name: send
    from: hand
    if: {compare: {count: {from: graveyard, attribute: DARK}}, min: 3}
    cost: {banish: {from: graveyard, attribute: DARK, count: 2}}
    do: {send: self, as: sent, and: {apply: {to: sent, note: due, until: {end-of: standby-phase, turn: you}}}}
  - {name: revive, when: {standby-phase: you}, from: graveyard, limit: stay, if: {is: {noted: due}}, do: {special-summon: self}}
  - {name: destroy, when: {summoned: self, how: special}, target: {kind: [spell, trap]}, do: {destroy: target}}
