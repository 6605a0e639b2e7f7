name: Pharaoh's Treasure
effects:
  - do: {apply: {note: buried, anywhere: true}, and: {to-deck: self, player: you}}
  - name: unearth
    from: hand
    when: {drawn: self}
    optional: true  # so that it can miss the timing
    mandatory: true
    if: {is: {noted: buried}}
    pledge: [{apply: {note: {buried: 0}, anywhere: true}}, {send: self, as: spent}]
    target: {from: graveyard, except: self}
    do: {to-hand: target, if: {none: {of: spent, from: banished}}}
errata:
  - from: unknown
    erratum: It cannot miss the timing.
    revise: {unearth: {optional: null}}
