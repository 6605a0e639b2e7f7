name: Power Invader
effects:
  - {from: hand, if: {compare: {count: {side: opponent, kind: monster}}, min: 2}, continuous: {tributes: {count: 0}}}
