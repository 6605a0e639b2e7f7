name: Half or Nothing
effects:
  - turn: opponent
    during: battle
    if: {not: {during: damage-step}}
    do:
      chooser: opponent
      choose:
        halve:
          for-each: {side: opponent, kind: monster, face: up}
          do: {apply: {to: it, fix: {atk: {atk: it, half: true}}, until: battle-phase-ends}}
        end: end-battle-phase
