name: Cyber Shark
effects:
  - {from: hand, if: {exists: {side: you, kind: monster, attribute: WATER}}, continuous: {tributes: {count: 0}}}
