name: Union Attack
effects:
  - during: main
    if: [not-first-turn, not-battle-forbidden]
    target: {side: you, kind: monster, face: up}
    do:
      pick: {of: target, face: up}
      and:
        - {apply: {to: target, note: {allies: {atk: {side: you, position: attack, except: target}}}, until: turn}}
        - apply:
            to: target
            effects:
              - {always: true, during: battle, continuous: {gain: {atk: {noted: allies}}}}
              - {always: true, if: {is: {battling: true}}, continuous: {player: opponent, instead: {of: damage, cause: battle}}}
            until: turn
        - apply: {to: {side: you, position: attack, not: {noted-here: allies}}, cannot: attack, until: turn}
