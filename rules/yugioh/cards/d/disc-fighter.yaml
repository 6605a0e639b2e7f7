name: Disc Fighter
effects:
  - when: {battle-revealed: self}
    if: {exists: &wall {of: attack-target, except: self, position: defense, def: {min: 2000}}}
    do: {destroy: *wall}
errata:
  - until: 2005-08-31
    erratum: It triggers in damage calculation, and looks at the DEF only as it resolves.
    revise: {1: {when: {damage-calculation: self}, if: [{battling-as: attacker}, {attack: on-a-card}]}}
