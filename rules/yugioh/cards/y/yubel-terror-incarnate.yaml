name: Yubel - Terror Incarnate
limits: no-normal-summon
summoned-only: {by: {name: Yubel}}
effects:
  - continuous: {immune: {against: destruction, cause: battle}, instead: {of: damage, cause: battle}}
  - name: damage
    when: {battle-revealed: self}
    if: [{battling-as: attack-target}, {is: {position: attack}}]
    do: {damage: {atk: attacker}, if: {exists: {of: attacker, face: up}}}
  - {name: destroy, when: {end-phase: you}, limit: turn, do: {destroy: {kind: monster, except: self, count: all}}}
  - name: evolve
    when: {leaves-field: self, was: face-up}
    from: [graveyard, banished, hand]
    optional: true
    do: {special-summon: {from: [hand, deck, graveyard], name: Yubel - The Ultimate Nightmare}}
