name: Djinn Releaser of Rituals
effects:
  - {from: graveyard, continuous: {as-material: {for: ritual}}}
  - automatic: true
    when: {used-as-material: self, how: ritual}
    from: anywhere
    do: {pick: victim, as: made, and: {apply: {player: opponent, cannot: special-summon, until: {no-longer: {exists: {of: made, face: up}}}}}}
