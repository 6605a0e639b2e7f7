name: Dark Snake Syndrome
needs-history: how many standby phases it has stayed for
effects:
  - when: {standby-phase: you}
    from: spells
    pledge: {apply: {note: {dose: {noted: dose, times: 2, at-least: 200}}}}
    do: {damage: {noted: dose}, player: both}
