name: Dark Spirit Art - Greed
effects:
  - cost: {tribute: {attribute: DARK}}
    if: [{compare: {count: {from: deck}}, min: 2}, {may: draw}]
    do:
      - {who: opponent, reveal: {from: hand, kind: spell}, optional: true, as: shown}
      - {draw: 2, if: {none: shown}}
