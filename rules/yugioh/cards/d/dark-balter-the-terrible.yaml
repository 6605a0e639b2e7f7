name: Dark Balter the Terrible
nicknames: [balter, dark balter]
fusion: [{name: Possessed Dark Soul}, {name: Frontier Wiseman}]
no-substitutes: true
effects:
  - answers: {kind: spell, card-activation: true, card: {subtype: normal}}
    cost: {pay-life: 1000}
    do: {negate-effect: true, and: {apply: {to: {of: answered, spent: false}, negated: true}}}
  - automatic: true
    when: {loses-battle: opponent}
    if: {exists: opposing-battler}
    do: {apply: {to: subject, negated: true, into-graveyard: true}}
errata:
  - from: unknown
    erratum: A spell that stays on the field is negated only as it resolves.
    revise: {1: {do: negate-effect}}
