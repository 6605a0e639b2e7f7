name: X-Saber Urbellum
nicknames: urbellum
synchro: true
effects:
  - when: {deals-battle-damage: self}
    if: {compare: {count: {from: hand, side: opponent}}, min: 4}
    do: {to-deck: {from: hand, side: opponent, random: true}, place: top}
