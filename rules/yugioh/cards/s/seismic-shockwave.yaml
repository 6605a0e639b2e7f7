name: Seismic Shockwave
needs-history: how many standby phases it has stayed for
effects:
  - when: {sent-to-graveyard: {race: Dinosaur}, player: you, from: field, was: face-up, how: destroyed}
    if: [{not: {during: damage-step}}, {compare: {free-slots: spells, player: opponent}, min: 3}]
    do: {later: {when: {standby-phase: you}, count: 3, do: {destroy: self}}}
  - continuous: {blocks: {zone: spells, side: opponent, count: 3}}
  - when: {destroyed: self, cause: effect, by-card: {card: {same: {name: self}}}}
    from: graveyard
    optional: true
    target: {from: graveyard, race: Dinosaur}
    do: {to-hand: target}
