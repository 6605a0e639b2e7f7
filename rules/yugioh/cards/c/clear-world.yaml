name: Clear World
effects:
  - {automatic: true, always: true, when: {end-phase: you}, do: {upkeep: {pay-life: 500}}}
  - if: [{exists: {side: you, kind: monster, attribute: LIGHT}}, &you {compare: {noted: clear, player: you}, max: 0}]
    continuous: {to: {from: hand}, revealed: true}
  - if: [{exists: {side: opponent, kind: monster, attribute: LIGHT}}, &them {compare: {noted: clear, player: opponent}, max: 0}]
    continuous: {to: {from: hand, side: opponent}, revealed: true}
  - if:
      - exists: {side: turn-player, kind: monster, attribute: DARK}
      - {compare: {count: {side: turn-player, kind: monster}}, min: 2}
      - &exposed {compare: {noted: clear, player: turn-player}, max: 0}
    continuous: {player: both, cannot: declare-attack}
  - name: earth
    when: standby-phase
    from: spells
    if: {exists: {side: turn-player, kind: monster, attribute: EARTH}}
    target: {side: turn-player, kind: monster, face: up, position: defense, chooser: turn-player}
    do: {destroy: {of: target, face: up, position: defense}, if: *exposed}
  - name: water
    when: end-phase
    from: spells
    if: {exists: {side: turn-player, kind: monster, attribute: WATER}}
    do: {who: turn-player, discard: {count: 1}, if: *exposed}
  - name: fire
    when: end-phase
    from: spells
    if: {exists: {side: turn-player, kind: monster, attribute: FIRE}}
    do: {damage: 1000, player: turn-player, if: *exposed}
  - if: [{exists: {side: you, kind: monster, attribute: WIND}}, *you]
    continuous: {to: {from: [hand, spells], side: you, kind: spell, hidden: true}, toll: {pay-life: 500}, for: activate-card}
  - if: [{exists: {side: opponent, kind: monster, attribute: WIND}}, *them]
    continuous: {to: {from: [hand, spells], side: opponent, kind: spell, hidden: true}, toll: {pay-life: 500}, for: activate-card}
errata:
  - from: 2025-03-13
    erratum: Its EARTH, WATER and FIRE penalties start no chain.
    revise:
      earth:
        automatic: true
        target: null
        do: {destroy: {side: turn-player, kind: monster, face: up, position: defense, chooser: turn-player}, if: *exposed}
      water: {automatic: true}
      fire: {automatic: true}
