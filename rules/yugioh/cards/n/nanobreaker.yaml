name: Nanobreaker
effects:
  - when: {battle-begins: self}
    if: {exists: {of: attack-target, except: self, level: {max: 3}}}
    do: {destroy: attack-target}
