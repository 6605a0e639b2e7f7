name: Dark Scorpion Combination
effects:
  - if:
      compare:
        count: &gang
          side: you
          kind: monster
          name:
            - Don Zaloog
            - Dark Scorpion - Cliff the Trap Remover
            - Dark Scorpion - Chick the Yellow
            - Dark Scorpion - Gorg the Strong
            - Dark Scorpion - Meanae the Thorn
        distinct: true
      min: 5
    do:
      apply:
        to: {<<: *gang, count: all}
        direct-attack: true
        effects:
          always: true
          if: [{attack: direct}, {is: {battling: {as: attacker}, not: {equipped-with: {name: Rod of the Mind's Eye}}}}]
          continuous: {player: opponent, instead: {of: damage, cause: battle, amount: 400}}
        until: turn
