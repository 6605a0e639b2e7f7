name: Djinn Disserere of Rituals
effects:
  - {from: graveyard, continuous: {as-material: {for: ritual}}}
  - automatic: true
    when: {used-as-material: self, how: ritual}
    from: anywhere
    do: {apply: {to: victim, immune: {against: effects, by-card: {kind: trap}}}}
