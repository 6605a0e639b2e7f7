name: Thought Ruler Archfiend
nicknames: [thought ruler, tra]
synchro: true
effects:
  - {name: gain-life, when: {destroys-by-battle: self, to: graveyard}, do: {gain-life: {atk: victim, value: printed}}}
  - name: negate
    answers: {card-activation: true, targets: {from: anywhere, side: both, race: Psychic}, target-count: 1}
    cost: {pay-life: 1000}
    do: {negate-activation: true, and: {destroy: answered}}
errata:
  - from: unknown
    erratum: It must still be face-up when its negation resolves.
    revise: {negate: {do: {negate-activation: true, if: {is: {face: up}}, and: {destroy: answered}}}}
