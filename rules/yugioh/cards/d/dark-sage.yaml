name: Dark Sage
limits: no-normal-summon
summoned-only: {by: {name: Dark Sage}, first: true}
effects:
  - name: summon
    whenever: {coin-won: you, by-card: {card: {name: Time Wizard}}}
    from: [hand, deck]
    optional: true
    cost: {tribute: {name: Dark Magician}}
    do: {special-summon: self, with: {note: aged}}
  - {name: search, when: {summoned: self, how: special}, if: {is: {noted: aged}}, do: {to-hand: {from: deck, kind: spell}}}
