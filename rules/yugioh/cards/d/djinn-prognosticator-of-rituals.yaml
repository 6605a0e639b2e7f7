name: Djinn Prognosticator of Rituals
effects:
  - {from: graveyard, continuous: {as-material: {for: ritual}}}
  - automatic: true
    when: {used-as-material: self, how: ritual}
    from: anywhere
    do:
      apply: {to: {of: victim, not: {noted: foretold}}, note: foretold}
      as: made
      and:
        later:
          when: {deals-battle-damage: made}
          repeat: true
          until: {no-longer: {exists: {of: made, face: up}}}
          do: {who: opponent, discard: {count: 1}, if: {exists: {of: made, side: opponent}}}
