name: Arsenal Bug
effects:
  - if: {none: {side: you, race: Insect, except: self}}
    continuous: {fix: {atk: 1000, def: 1000}}
