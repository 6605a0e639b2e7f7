name: Emergency Teleport
nicknames: [e-tele, etele]
effects:
  - do:
      special-summon: {from: [hand, deck], race: Psychic, level: {max: 3}}
      with: {note: teleported}
      as: guest
      and: {later: {when: end-phase, until: turn, do: {banish: {of: guest, noted: teleported}}}}
