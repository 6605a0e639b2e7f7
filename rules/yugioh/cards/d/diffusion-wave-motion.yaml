name: Diffusion Wave-Motion
nicknames: diffusion wave
effects:
  - during: main
    if: [not-first-turn, not-battle-forbidden, {exists: {side: opponent, kind: monster}}]
    cost: {pay-life: 1000}
    target: {side: you, race: Spellcaster, level: {min: 7}, free-to-attack: true}
    do:
      apply: {to: {of: target, face: up}, attacks: each, must-attack: true, note: diffusing, until: turn}
      and:
        - apply: {to: {side: you, kind: monster, not: {noted-here: diffusing}}, cannot: attack, until: turn}
        - later:
            when: {loses-battle: opponent}
            repeat: true
            until: turn
            do:
              apply: {to: subject, negated: true, cannot: activate, into-graveyard: true}
              if: {exists: {of: attacker, noted-here: diffusing}}
