name: Evil HERO Malicious Edge
effects:
  - {from: hand, if: {exists: {side: opponent, kind: monster}}, continuous: {tributes: {count: 1}}}
  - continuous: {piercing: true}
