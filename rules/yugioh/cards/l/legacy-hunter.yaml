name: Legacy Hunter
effects:
  - when: {destroys-by-battle: self, to: graveyard}
    if: [{battling-as: attacker}, {attack: set}]
    do: {to-deck: {from: hand, side: opponent, random: true}}
