name: Fake Explosion
effects:
  - when: {attack-declared: opponent}
    do:
      - apply:
          player: both
          immune: {against: destruction, cause: battle}
          until: &battle {end-of: damage-step, no-longer: {attack: [direct, on-a-card]}}
      - apply: {note: armed, anywhere: true, even-face-down: true, until: *battle}
  - name: summon
    when: {battled: opponent}
    from: [graveyard, banished]
    if: {is: {noted: armed}}
    do: {special-summon: {from: [hand, graveyard], name: Summon Reactor ・SK}}
