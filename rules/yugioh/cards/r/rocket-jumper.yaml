name: Rocket Jumper
effects:
  - {if: [{none: {side: opponent, kind: [spell, trap]}}, {none: {side: opponent, position: attack}}], continuous: {direct-attack: true}}
