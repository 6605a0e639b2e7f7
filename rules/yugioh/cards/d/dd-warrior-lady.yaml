name: D.D. Warrior Lady
nicknames: [ddwl, warrior lady, dd warrior lady]
effects:
  - when: {battled: self}
    if: {attack: on-a-card}
    optional: true
    do: {banish: {of: battlers, kind: monster}}
