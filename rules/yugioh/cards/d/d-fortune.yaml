name: D - Fortune
effects:
  - when: {attack-declared: opponent}
    if: {attack: direct}
    cost: {banish: {from: graveyard, kind: monster, archetype: Destiny HERO}}
    do: end-battle-phase
