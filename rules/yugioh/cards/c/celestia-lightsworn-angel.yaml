name: Celestia, Lightsworn Angel
nicknames: celestia
effects:
  - when: {summoned: self, how: tribute}
    if: {exists: {of: materials, archetype: Lightsworn}}
    optional: true
    cost: {mill: 4}
    target: {side: opponent, count: {max: 2}}
    do: {destroy: target}
