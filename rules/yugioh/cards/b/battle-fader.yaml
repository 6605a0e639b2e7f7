name: Battle Fader
nicknames: fader
effects:
  - when: {attack-declared: opponent}
    from: hand
    if: {attack: direct}
    optional: true
    do: {special-summon: self, with: {instead: {of: leaving-the-field, goes: banished}}, then: end-battle-phase}
