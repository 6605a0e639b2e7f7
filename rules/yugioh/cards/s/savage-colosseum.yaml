name: Savage Colosseum
effects:
  - name: reward
    when: battle-ends
    from: field
    do: {gain-life: 300, player: {controller: attacker}, if: {exists: attacker}}
  - continuous: {to: {kind: monster}, must-attack: true}
  - name: punish
    when: end-phase
    from: field
    do: {destroy: {side: turn-player, position: attack, attacked: false, count: all}}
errata:
  - until: 2010-08-31
    erratum: Its gain does not activate if the attacker has left the field.
    revise: {reward: {if: {exists: attacker}}}
