name: Genesis Dragon
effects:
  - name: swap
    limit: turn
    cost: {send: {from: hand, race: Dragon}}
    target: {from: graveyard, race: Dragon}
    do: {to-hand: target}
  - name: return
    when: {sent-to-graveyard: self, from: field}
    from: graveyard
    optional: true
    do: {to-deck: {from: graveyard, race: Dragon, count: all}}
