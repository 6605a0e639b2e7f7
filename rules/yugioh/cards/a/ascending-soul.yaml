name: Ascending Soul
effects:
  - when: {summoned: {subtype: ritual}, how: ritual}
    from: spells
    limit: turn
    optional: true
    target: {from: graveyard, kind: monster, material-for: subject, past: {tributed: any}}
    do: {to-hand: target}
