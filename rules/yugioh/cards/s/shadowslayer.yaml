name: Shadowslayer
known-wrong: There is no replay here if it becomes able to attack directly during an attack, though by its 2010 ruling there is one.
effects:
  - {if: {none: {side: opponent, position: attack}}, continuous: {direct-attack: true}}
errata:
  - {from: unknown, known-wrong: null}
