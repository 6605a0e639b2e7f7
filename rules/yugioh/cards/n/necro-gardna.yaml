name: Necro Gardna
nicknames: [gardna, necro]
effects:
  - quick: true
    from: graveyard
    turn: opponent
    during: [draw, standby, main, battle]
    if: [not-first-turn, not-battle-forbidden]
    cost: {banish: self}
    do:
      - negate-attack: true
        else: {later: {when: attack-declared, until: turn, do: negate-attack}, if: {none: attacker}}
