name: Neo-Spacian Glow Moss
known-wrong: Its change to a direct attack causes no replay here and Skill Drain does not undo it, though its rulings have both.
effects:
  - when: [{attack-declared: self}, {attacked: self}]
    do:
      draw: 1
      player: opponent
      as: drawn
      and:
        - reveal: drawn
        - {end-battle-phase: true, if: {exists: {of: drawn, kind: monster}}}
        - {redirect-attack: direct, optional: true, if: [{exists: {of: drawn, kind: spell}}, {is: {battling: {as: attacker}}}]}
        - {change-position: {of: self, face: up}, to: defense, if: {exists: {of: drawn, kind: trap}}}
