name: Voltanis the Adjudicator
effects:
  - name: summon
    whenever:
      - {activation-negated: any, by-card: &counter {by: you, card-activation: true, card: {subtype: counter}}}
      - {resolved: any, by-card: {<<: *counter, not: {could: negate-activation}}}
    from: hand
    if: {not: {during: damage-step}}
    optional: true
    cost: {tribute: {side: you, kind: monster, count: all}, as: offered}
    do: {special-summon: self, with: {note: {fairies: {how-often: {tributed: offered, race: Fairy}}}}}
  - name: destroy
    when: {summoned: self, how: special}
    if: {compare: {noted: fairies}, min: 1}
    optional: true
    do: {destroy: {side: opponent, count: {max: {noted: fairies}}}}
errata:
  - from: unknown
    erratum: The counter trap need only resolve, even if it negates nothing.
    revise: {summon: {whenever: {resolved: any, by-card: *counter}}}
