name: Destiny HERO - Defender
effects:
  - when: {standby-phase: opponent}
    if: &guarding {is: {face: up, position: defense}}
    do: {draw: 1, player: opponent, if: *guarding}
