name: Neo-Spacian Twinkle Moss
summoned-only: {by: {name: NEX}}
effects:
  - when: [{attack-declared: self}, {attacked: self}]
    do:
      draw: 1
      as: drawn
      and:
        - reveal: drawn
        - {end-battle-phase: true, if: {exists: {of: drawn, kind: monster}}}
        - {redirect-attack: direct, optional: true, if: [{exists: {of: drawn, kind: spell}}, {is: {battling: {as: attacker}}}]}
        - {change-position: {of: self, face: up}, to: defense, if: {exists: {of: drawn, kind: trap}}}
  - {from: anywhere, always: true, continuous: {also: {name: Neo-Spacian Glow Moss}}}
