name: Majestic Red Dragon
synchro: {tuner: {name: Majestic Dragon}, including: {name: Red Dragon Archfiend}, min: 2, max: 2}
effects:
  - continuous: {immune: {against: destruction, cause: effect}}
  - name: destroy
    when: {battled: self}
    if: {battling-as: attacker}
    do: {destroy: {position: defense, count: all}}
  - name: drain
    limit: turn
    target: {side: opponent, kind: monster, face: up, subtype: effect, negated: false}
    do:
      apply: {to: {of: target, face: up, negated: false}, negated: true, until: turn}
      and: {apply: {gain: {atk: {atk: target}}, until: turn}}
  - name: return
    when: end-phase
    target: {from: graveyard, name: Red Dragon Archfiend}
    do: {to-deck: self, then: {special-summon: target}}
