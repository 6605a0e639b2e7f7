name: The Wicked Dreadroot
limits: no-special-summon
effects:
  - {from: hand, always: true, continuous: {tributes: {count: 3, or-set: true, only: true}}}
  - continuous:
      to: {kind: monster, except: self, not: {name: The Wicked Avatar, negated: false}}
      last: {atk: {atk: it, half: true}, def: {def: it, half: true}}
