name: Arsenal Bug
effects:
  - if: {none: {side: you, race: Insect, except: self}}
    continuous: {base: {atk: 1000, def: 1000}}
errata:
  - from: unknown
    erratum: Gains that it already has are not added to the 1000.
    revise: {1: {continuous: {fix: {atk: 1000, def: 1000}}}}
