name: Changing Destiny
effects:
  - when: {attack-declared: opponent}
    target: attacker
    do:
      negate-attack: true
      and:
        change-position: {of: target, position: attack}
        to: defense
        and: {apply: {to: target, cannot: change-position}}
        then:
          chooser: opponent
          choose:
            gain: {gain-life: &half {atk: target, half: true}, player: opponent}
            damage: {damage: *half, player: you}
