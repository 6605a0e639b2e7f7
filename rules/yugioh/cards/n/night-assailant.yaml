name: Night Assailant
effects:
  - {name: destroy, when: {flipped: self}, target: {side: opponent, kind: monster}, do: {destroy: target}}
  - name: recover
    when: {sent-to-graveyard: self, from: hand}
    from: graveyard
    target: {from: graveyard, subtype: flip, except: self}
    do: {to-hand: target}
errata:
  - from: 2022-06-15
    erratum: It cannot take back another copy of itself.
    revise: {recover: {target: {from: graveyard, subtype: flip, not: {name: Night Assailant}}}}
