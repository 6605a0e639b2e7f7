name: Justi-Break
effects:
  - when: {attack-declared: opponent}
    if: {exists: {of: attack-target, subtype: normal}}
    do: {destroy: {kind: monster, not: {subtype: normal, position: attack}, count: all}}
