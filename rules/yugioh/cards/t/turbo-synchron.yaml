name: Turbo Synchron
effects:
  - {name: turn, when: {attack-declared: self}, optional: true, do: {change-position: {of: attack-target, position: attack}, to: defense}}
  - name: summon
    when: {takes-battle-damage: you}
    if: [{battling-as: attacker}, {is: {doomed: false}}]
    optional: true
    do: {special-summon: {from: hand, atk: {max: {battle-damage: you}}}}
errata:
  - from: unknown
    erratum: It summons even if it has lost that battle.
    revise: {summon: {if: {battling-as: attacker}}}
