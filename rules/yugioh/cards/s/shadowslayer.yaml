name: Shadowslayer
effects:
  - {if: {none: {side: opponent, position: attack}}, continuous: {direct-attack: true}}
