name: Djinn Presider of Rituals
effects:
  - {from: graveyard, continuous: {as-material: {for: ritual}}}
  - automatic: true
    when: {used-as-material: self, how: ritual}
    from: anywhere
    do:
      apply: {to: {of: victim, not: {noted: presided}}, note: presided}
      as: made
      and:
        later:
          when: {destroys-by-battle: made}
          repeat: true
          until: {no-longer: {exists: {of: made, face: up}}}
          do: {draw: 1, player: {controller: made}}
