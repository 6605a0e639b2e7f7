name: Big Shield Gardna
nicknames: bsg
effects:
  - name: shield
    automatic: true
    even-face-down: true
    when: {targeted-by-resolving: self, by-card: {kind: spell, card-activation: true, target-count: 1}}
    if: {is: {face: down}}
    do: {change-position: self, to: defense, and: negate-activation}
  - name: rise
    when: {battle-ends: self}
    if: [{battling-as: attack-target}, {is: {position: defense}}]
    do: {change-position: self, to: attack}
errata:
  - from: 2012-05-24
    erratum: Its negation is a chain link.
    revise: {shield: {automatic: null, when: null, mandatory: true, answers: {kind: spell, card-activation: true, targets: self, target-count: 1}}}
  - from: unknown
    erratum: Its change to attack position starts no chain.
    revise: {rise: {automatic: true}}
