name: Dragged Down into the Grave
effects:
  - if: &hands [{exists: {from: hand, except: self}}, {exists: {from: hand, side: opponent}}]
    do:
      if: *hands
      do:
        - {who: both, look: {from: hand}}
        - {pick: {from: hand, side: opponent}, as: theirs}
        - {pick: {from: hand, chooser: opponent}, as: mine}
        - {discard: [theirs, mine], then: {draw: 1, player: both}}
errata:
  - from: unknown
    erratum: Each player must have a card to draw.
    revise:
      1: {if: [{exists: {from: hand, except: self}}, {exists: {from: hand, side: opponent}}, {exists: {from: deck}}, {exists: {from: deck, side: opponent}}]}
