name: Last Resort
effects:
  - when: {attack-declared: opponent}
    pledge: {apply: {note: contested}, if: {exists: {side: opponent, subtype: field, face: up}}}
    do:
      place-card: {from: deck, name: Ancient City - Rainbow Ruins}
      activated: true
      then: {who: opponent, draw: 1, optional: true, if: {is: {noted: contested}}}
