name: The First Sarcophagus
effects:
  - name: place
    when: {end-phase: opponent}
    from: spells
    do:
      - place-card: {from: [hand, deck], name: The Third Sarcophagus}
        if: {is: {noted: begun}}
      - place-card: {from: [hand, deck], name: The Second Sarcophagus}
        if: {is: {not: {noted: begun}}}
        and: {apply: {note: begun}}
      - then
      - send: {side: you, name: &all [The First Sarcophagus, The Second Sarcophagus, The Third Sarcophagus], count: all}
        if: {compare: {count: {side: you, name: *all}, distinct: true}, min: 3}
        as: opened
        and: {special-summon: {from: [hand, deck], name: Spirit of the Pharaoh}, if: {exists: {of: opened, from: graveyard}}}
  - automatic: true
    when: [{leaves-field: self}, {leaves-field: {name: *all}, player: you, was: face-up}]
    do: {send: {side: you, name: *all, count: all}}
