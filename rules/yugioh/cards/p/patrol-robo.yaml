name: Patrol Robo
effects:
  - when: {standby-phase: you}
    optional: true
    target: {side: opponent, face: down}
    do: {look: {of: target, face: down}, if: {is: {face: up}}}
