name: Dragon Queen of Tragic Endings
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, if: {compare: {count: &lasting {side: you, kind: spell, subtype: continuous, face: up}}, min: 3}}
  - name: drain
    when: {deals-battle-damage: self}
    if: {battling-as: attacker}
    do: {do: {who: opponent, send: {from: hand}}, then: {draw: 1}}
  - name: revive
    when: {standby-phase: you}
    from: graveyard
    if: {is: {past: {sent-to-graveyard: any, from: field, within: stay}}}
    optional: true
    cost: {send: *lasting}
    do: {special-summon: self}
