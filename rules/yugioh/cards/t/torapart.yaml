name: Torapart
effects:
  - {always: true, continuous: {synchro-only: {for: {race: Warrior}}}}
  - automatic: true
    always: true
    when: {used-as-material: self, how: synchro}
    from: anywhere
    do:
      pick: victim
      as: made
      and:
        later:
          when: {attack-declared: made}
          repeat: true
          until: {no-longer: {exists: {of: made, face: up}}}
          do:
            apply:
              player: opponent
              cannot: activate-card
              to: {from: anywhere, side: both, kind: trap, hidden: true}
              until: {end-of: turn, no-longer: {attack: [direct, on-a-card]}}
