name: Morphtronic Mix-up
effects:
  - if: {compare: {count: {side: you, kind: monster, archetype: Morphtronic}}, min: 2}
    target: {side: opponent, count: 2}
    do: {destroy: {of: target, count: 1, chooser: opponent}}
