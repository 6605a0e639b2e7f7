name: Jester Lord
effects:
  - if: {none: {kind: monster, except: self}}
    continuous: {gain: {atk: {count: {from: spells, not: {subtype: field}}, times: 1000}}}
