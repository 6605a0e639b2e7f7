name: Djinn Cursenchanter of Rituals
effects:
  - {from: graveyard, continuous: {as-material: {for: ritual}}}
  - automatic: true
    when: {used-as-material: self, how: ritual}
    from: anywhere
    do:
      pick: victim
      as: made
      and:
        apply: {to: {kind: monster, subtype: synchro}, negated: true, until: {no-longer: {exists: {of: made, face: up}}}}
