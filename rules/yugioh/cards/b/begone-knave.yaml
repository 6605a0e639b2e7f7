name: Begone, Knave!
effects:
  - {from: field, when: {deals-battle-damage: any}, do: {to-hand: {of: subject, doomed: false}}}
