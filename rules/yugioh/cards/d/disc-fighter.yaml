name: Disc Fighter
effects:
  - when: {battle-revealed: self}
    if: {exists: &wall {of: attack-target, except: self, position: defense, def: {min: 2000}}}
    do: {destroy: *wall}
