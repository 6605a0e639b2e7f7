name: Infernity Dwarf
effects:
  - {if: {none: {from: hand}}, continuous: {to: {side: you, kind: monster}, piercing: true}}
