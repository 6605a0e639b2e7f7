name: Jinzo - Returner
effects:
  - continuous: {direct-attack: true}
  - when: {sent-to-graveyard: self}
    from: graveyard
    optional: true
    target: {from: graveyard, name: Jinzo}
    do:
      special-summon: target
      as: revived
      with: {note: borrowed}
      and: {later: {when: {end-phase: you}, do: {destroy: {of: revived, noted: borrowed}}}}
