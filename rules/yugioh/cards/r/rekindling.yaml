name: Rekindling
effects:
  - do:
      special-summon: {from: graveyard, attribute: FIRE, def: 200, count: as-many}
      with: {note: rekindled}
      as: revived
      and: {later: {when: end-phase, do: {banish: {of: revived, noted: rekindled}}}}
