name: Yubel
effects:
  - continuous: {immune: {against: destruction, cause: battle}, instead: {of: damage, cause: battle}}
  - name: damage
    when: {battle-revealed: self}
    if: [{battling-as: attack-target}, {is: {position: attack}}]
    do: {damage: {atk: {of: attacker, face: up}}}
  - name: upkeep
    when: {end-phase: you}
    do: {tribute: {except: self}, optional: true, if: {is: {face: up}}, else: {destroy: {of: self, face: up}}}
  - name: summon
    when: [{destroyed: self, by-card: {other: true}}, {destroyed: self, cause: [battle, rule]}]
    from: [graveyard, banished]
    optional: true
    do: {special-summon: {from: [hand, deck, graveyard], name: Yubel - Terror Incarnate}}
