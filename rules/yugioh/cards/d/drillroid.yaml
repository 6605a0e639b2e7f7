name: Drillroid
effects:
  - when: {battle-revealed: self}
    if: {exists: {of: attack-target, except: self, position: defense}}
    do: {destroy: {of: victim, battling: true, position: defense}}
