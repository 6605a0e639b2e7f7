name: Savage Colosseum
effects:
  - name: reward
    when: battle-ends
    from: field
    if: {exists: attacker}
    do: {gain-life: 300, player: {controller: attacker}, if: {exists: attacker}}
  - continuous: {to: {kind: monster}, must-attack: true}
  - name: punish
    when: end-phase
    from: field
    do: {destroy: {side: turn-player, position: attack, attacked: false, count: all}}
errata:
  - from: unknown
    erratum: Its gain activates even if the attacker has left the field.
    revise: {reward: {if: null}}
