name: Genesis Dragon
known-wrong: Its second effect needs it sent from the field here, as its text says, though one ruling lets it trigger from the hand or deck.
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
