name: Crush Card Virus
nicknames: [ccv, crush card]
effects:
  - cost: {tribute: {attribute: DARK, atk: {max: 1000}}}
    do:
      - &sweep {destroy: {from: [monsters, hand], side: opponent, atk: {min: 1500}, hidden: true, count: all}, required: false}
      - later:
          when: {drawn: opponent}
          repeat: true
          until: {end-of: turn, turn: opponent, count: 3}
          do: {destroy: {of: subject, atk: {min: 1500}}}
errata:
  - from: 2015-03-19
    erratum: It checks no later draws. The opponent takes no damage through the next turn, and may destroy three monsters of their deck.
    revise:
      1:
        do:
          - apply: {player: opponent, instead: {of: damage}, until: {end-of: turn, count: 2}}
          - *sweep
          - then
          - {who: opponent, destroy: {from: deck, atk: {min: 1500}, count: {min: 1, max: 3}}, optional: true}
