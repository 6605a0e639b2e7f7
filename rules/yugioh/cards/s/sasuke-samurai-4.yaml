name: 'Sasuke Samurai #4'
nicknames: [sasuke 4, 'sasuke #4', samurai 4]
effects:
  - when: {battle-begins: self}
    if: {attack: on-a-card}
    do: {toss: true, if: {exists: opposing-battler}, and: {destroy: opposing-battler}}
