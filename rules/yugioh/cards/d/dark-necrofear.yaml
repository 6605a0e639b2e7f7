name: Dark Necrofear
nicknames: necrofear
limits: [no-normal-summon, own-way-first]
effects:
  - {procedure: own, cost: {banish: {from: graveyard, race: Fiend, count: 3}}}
  - name: possess
    when: end-phase
    from: graveyard
    if:
      - room: spells
      - is:
          past:
            - &beaten {destroyed: you, from: monsters, cause: battle}
            - &wrecked {destroyed: you, from: monsters, by: opponent}
            - {destroyed: any, by: opponent, by-card: {could: negate-summon}}
    target: {side: opponent, kind: monster, face: up}
    do: {equip: self, to: target, if: [{exists: {of: target, face: up}}, {room: spells}], as: spirit, and: {apply: {to: spirit, note: possessing}}}
  - {from: spells, if: {is: {noted: possessing}}, continuous: {to: host, control: you}}
errata:
  - from: 2012-09-27
    erratum: It must have been destroyed in a monster zone, so a negated summon no longer counts.
    revise: {possess: {if: {is: {past: [*beaten, *wrecked]}}}}
