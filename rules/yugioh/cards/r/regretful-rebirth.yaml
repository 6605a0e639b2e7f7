name: Regretful Rebirth
effects:
  - when: {destroyed-by-battle: any, player: you, to: graveyard}
    target: subject
    do: {special-summon: target, position: defense, as: revived, and: {later: {when: {end-phase: you}, do: {destroy: {of: revived, face: up}}}}}
