name: Lyla, Lightsworn Sorceress
nicknames: lyla
effects:
  - name: destroy
    if: {is: {position: attack}}
    target: {side: opponent, kind: [spell, trap]}
    do:
      change-position: {of: self, position: attack}
      to: defense
      and:
        - destroy: target
        - apply: {cannot: change-position, until: {end-of: turn, turn: you, count: 2}}
  - {name: mill, when: {end-phase: you}, do: {mill: 3, if: {is: {face: up}}}}
errata:
  - from: unknown
    erratum: Its mill no longer needs it face-up on resolution.
    revise: {mill: {do: {mill: 3}}}
