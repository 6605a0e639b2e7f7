name: Battle Fader
nicknames: fader
effects:
  - when: {attack-declared: opponent}
    from: hand
    if: {attack: direct}
    optional: true
    do: {special-summon: self, with: {banish-on-leaving: true}, then: end-battle-phase}
