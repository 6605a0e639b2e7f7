name: Morphtronic Accelerator
effects:
  - if: {exists: {from: deck}}
    target: {from: field, except: self}
    do: {to-deck: {from: hand, kind: monster, archetype: Morphtronic}, then: {destroy: target, and: {draw: 1, required: true}}}
