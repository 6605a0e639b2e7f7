name: Supersonic Skull Flame
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, name: Skull Flame}}}
  - name: damage
    limit: turn
    if: {exists: &heads {from: graveyard, name: Burning Skull Head}}
    do: {damage: {count: *heads, times: 400}}
  - name: revive
    when: {sent-to-graveyard: self, from: field}
    from: graveyard
    optional: true
    target: {from: graveyard, name: Skull Flame}
    do: {special-summon: target}
