name: Flamvell Uruquizas
nicknames: [uruquizas, uru]
synchro: true
effects:
  - continuous: {piercing: true}
  - {when: {deals-battle-damage: self}, do: {apply: {gain: {atk: 300}}}}
