name: Pharaoh's Treasure
known-wrong: It activates here when the draw was not the last thing to happen, as with Graceful Charity, though by its ruling it misses the timing.
effects:
  - do: {apply: {note: buried, anywhere: true}, and: {to-deck: self, player: you}}
  - name: unearth
    from: hand
    when: {drawn: self}
    if: {is: {noted: buried}}
    pledge: [{apply: {note: {buried: 0}, anywhere: true}}, {send: self, as: spent}]
    target: {from: graveyard, except: self}
    do: {to-hand: target, if: {none: {of: spent, from: banished}}}
