name: 'Sasuke Samurai #3'
effects:
  - when: {deals-battle-damage: self}
    do: {draw: {number: 7, minus: {count: {from: hand, side: opponent}}, at-least: 0}, player: opponent}
