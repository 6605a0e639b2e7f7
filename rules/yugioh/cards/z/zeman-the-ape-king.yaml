name: Zeman the Ape King
synchro: {tuner: {attribute: DARK}, others: {race: Beast}, max: 1}
effects:
  - {if: {battling-as: attacker}, continuous: {player: opponent, cannot: activate-card}}
  - when: {attack-declared: opponent}
    optional: true
    cost: {send: {from: [hand, monsters], side: you, kind: monster}}
    target: attacker
    do: negate-attack
