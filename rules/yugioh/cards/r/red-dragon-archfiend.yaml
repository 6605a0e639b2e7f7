name: Red Dragon Archfiend
nicknames: [rda, red dragon]
synchro: true
effects:
  - name: sweep
    when: {damage-calculated: self}
    if: [{battling-as: attacker}, {attack: [defense, set]}]
    do: {destroy: {side: opponent, position: defense, count: all}}
  - name: purge
    when: {end-phase: you}
    do: {destroy: {side: you, kind: monster, except: self, attacked: false, count: all}, if: {is: {face: up}}}
