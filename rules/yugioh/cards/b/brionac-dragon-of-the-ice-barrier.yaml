name: Brionac, Dragon of the Ice Barrier
nicknames: [brio, brionac]
synchro: true
effects:
  - cost: {discard: {count: {min: 1}}, to: graveyard}
    target: {count: {count: paid}}
    do: {to-hand: target}
errata:
  - from: 2017-03-30
    erratum: Once per turn by name, and only on the opponent's cards.
    revise: {1: {limit: {per: turn, by-name: true}, target: {side: opponent, count: {count: paid}}}}
