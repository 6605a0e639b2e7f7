name: Stardust Dragon
nicknames: [stardust, sdd]
synchro: true
effects:
  - name: negate
    answers: {would: {destroy: {from: field}}}
    cost: {tribute: self}
    do:
      - {negate-activation: true, and: {destroy: answered}}
      - {apply: {to: paid, note: sacrificed, until: turn}, required: false}
  - {name: return, when: end-phase, from: graveyard, if: {is: {noted: sacrificed}}, optional: true, do: {special-summon: self}}
