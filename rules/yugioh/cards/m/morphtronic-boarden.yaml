name: Morphtronic Boarden
effects:
  - {if: {is: {position: attack}}, continuous: {to: {side: you, kind: monster, archetype: Morphtronic}, direct-attack: true}}
  - if: {is: {position: defense}}
    continuous: {to: {side: you, kind: monster, archetype: Morphtronic, except: self}, immune: {against: destruction, cause: battle}}
