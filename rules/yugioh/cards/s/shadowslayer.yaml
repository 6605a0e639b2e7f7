name: Shadowslayer
note: In 2010 there is a replay if it becomes able to attack directly during an attack. Here there is none.
effects:
  - {if: {none: {side: opponent, position: attack}}, continuous: {direct-attack: true}}
