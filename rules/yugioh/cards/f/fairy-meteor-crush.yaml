name: Fairy Meteor Crush
effects:
  - continuous: {to: host, piercing: true}
  - note: The damage is for the opponent of this card's controller, whoever controls the monster.
    if: [{exists: {of: host, side: opponent, battling: {as: attacker}}}, {exists: {of: attack-target, position: defense}}]
    continuous: {player: you, instead: {of: damage, cause: battle, reflected: true}}
