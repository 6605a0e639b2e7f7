name: Tiger Dragon
effects:
  - when: {summoned: self, how: tribute}
    if: {exists: {of: materials, past: {tributed: any, race: Dragon}}}
    optional: true
    target: {side: opponent, from: spells, face: down, not: {subtype: field, hidden: true}, count: {max: 2}}
    do: {destroy: {of: target, face: down}}
