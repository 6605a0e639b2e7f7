name: Morphtronic Magnen
effects:
  - if:
      - &attacking {is: {position: attack}}
      - &faced {exists: {side: opponent, kind: monster, face: up}}
      - none: {side: opponent, equipped-with: {name: Ring of Magnetism, negated: false}}
    continuous: {attack-targets: {only: {atk: {min: {atk: {side: opponent, kind: monster, face: up}, value: highest}}}}}
  - if: {is: {position: defense}}
    continuous: {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, except: self}}
errata:
  - from: unknown
    erratum: Ring of Magnetism does not prevail over it.
    revise: {1: {if: [*attacking, *faced]}}
