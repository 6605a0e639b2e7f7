name: Genesis Dragon
note: Its second effect follows its text and needs it sent from the field. One public ruling lets it trigger from the hand or deck too.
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
