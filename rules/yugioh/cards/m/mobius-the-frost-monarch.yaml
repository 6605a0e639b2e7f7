name: Mobius the Frost Monarch
nicknames: mobius
effects:
  - when: {summoned: self, how: tribute}
    optional: true
    target: {kind: [spell, trap], count: {max: 2}}
    do: {destroy: target}
