name: Majestic Star Dragon
known-wrong: It may use an effect that a borrowed effect has copied here, as with Phantom of Chaos, though its ruling forbids that.
synchro: {tuner: {name: Majestic Dragon}, including: {name: Stardust Dragon}, min: 2, max: 2}
effects:
  - name: negate
    answers: {by: opponent}
    cost: {tribute: self}
    do: {negate-activation: true, and: [{destroy: {side: opponent, count: all}}, {destroy: {of: answered, from: field, side: opponent}}]}
  - name: borrow
    limit: turn
    target: {side: opponent, kind: monster, face: up, subtype: effect, negated: false}
    do:
      apply: {to: {of: target, face: up, negated: false}, negated: true, until: turn}
      and: {apply: {to: {of: self, face: up}, effects-of: {card: target, once: true}, until: turn}}
  - name: return
    when: end-phase
    target: {from: graveyard, name: Stardust Dragon}
    do: {to-deck: self, then: {special-summon: target}}
