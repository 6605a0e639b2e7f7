name: Vanguard of the Dragon
effects:
  - {name: grow, cost: {send: {from: hand, race: Dragon}}, do: {apply: {gain: {atk: 300}}}}
  - name: revive
    when: {sent-to-graveyard: self, from: field, cause: effect, by: opponent, player: you}
    from: graveyard
    optional: true
    target: {from: graveyard, side: both, race: Dragon, subtype: normal}
    do: {special-summon: target}
