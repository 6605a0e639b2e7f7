name: Dark Scorpion - Cliff the Trap Remover
effects:
  - when: {deals-battle-damage: self}
    optional: true
    one-of:
      - {name: destroy, target: {kind: [spell, trap]}, do: {destroy: target}}
      - {name: mill, do: {mill: 2, player: opponent}}
