name: Cross-Sword Beetle
effects:
  - {if: {exists: {side: you, race: Insect, except: self}}, continuous: {to: {side: you, race: Insect}, piercing: true}}
