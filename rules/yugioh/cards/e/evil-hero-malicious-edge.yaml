name: Evil HERO Malicious Edge
nicknames: [malicious edge, mali edge]
effects:
  - {from: hand, if: {exists: {side: opponent, kind: monster}}, continuous: {tributes: {count: 1}}}
  - continuous: {piercing: true}
