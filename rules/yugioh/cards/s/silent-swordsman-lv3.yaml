name: Silent Swordsman LV3
effects:
  - continuous:
      - silence: {kind: spell, by: opponent, targets: self}
      - {to: {side: opponent, kind: spell, attached-to: self}, negated: true}
  - {use: level-up, into: Silent Swordsman LV5, if: {is: {not: {past: [summoned, flipped]}}}}
