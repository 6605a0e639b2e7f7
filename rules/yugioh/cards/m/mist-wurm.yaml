name: Mist Wurm
nicknames: wurm
synchro: {min: 2}
effects:
  - {when: {summoned: self, how: synchro}, target: {side: opponent, spent: false, count: {max: 3}}, do: {to-hand: target}}
