name: Pharaoh's Treasure
effects:
  - do: {apply: {note: buried, anywhere: true}, and: {to-deck: self, player: you}}
  - name: unearth
    from: hand
    when: {drawn: self}
    if: {is: {noted: buried}}
    pledge: {apply: {note: {buried: 0}, anywhere: true}}
    cost: {send: self}
    target: {from: graveyard, except: self}
    do: {to-hand: target}
