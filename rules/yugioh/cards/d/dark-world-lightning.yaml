name: Dark World Lightning
effects:
  - if: {exists: {from: hand, except: self}}
    target: {face: down, except: self}
    do: {destroy: {of: target, face: down}, then: {discard: {count: 1}}}
