name: Psi-Impulse
effects:
  - if: {compare: {count: {from: deck, side: opponent}}, min: 3}
    cost: {tribute: {race: Psychic}}
    do: {to-deck: {from: hand, side: opponent, count: all}, then: {draw: 3, player: opponent}}
