name: Hero Flash!!
effects:
  - cost:
      - banish: {from: graveyard, name: H - Heated Heart}
      - banish: {from: graveyard, name: E - Emergency Call}
      - banish: {from: graveyard, name: R - Righteous Justice}
      - banish: {from: graveyard, name: O - Oversoul}
    do:
      - {special-summon: &hero {from: deck, archetype: Elemental HERO, subtype: normal}, required: false}
      - &direct
        for-each: {side: you, archetype: Elemental HERO, subtype: normal, kind: monster}
        do: {apply: {to: it, direct-attack: true, until: turn}}
        required: false
errata:
  - from: unknown
    erratum: It needs a monster to summon.
    revise: {1: {do: [{special-summon: *hero}, *direct]}}
