name: Elemental HERO Stratos
nicknames: stratos
effects:
  - when: {summoned: self, how: [normal, special]}
    optional: true
    one-of:
      - name: destroy
        do:
          - destroy: {kind: [spell, trap], count: {max: {count: {side: you, kind: monster, archetype: HERO, except: self}}}}
            optional: true
            required: true
      - {name: search, do: {to-hand: {from: deck, kind: monster, archetype: HERO}}}
errata:
  - from: unknown
    erratum: Its first option must destroy at least one card.
    effects:
      - when: {summoned: self, how: [normal, special]}
        optional: true
        one-of:
          - name: destroy
            do: {destroy: {kind: [spell, trap], count: {max: {count: {side: you, kind: monster, archetype: HERO, except: self}}}}}
          - {name: search, do: {to-hand: {from: deck, kind: monster, archetype: HERO}}}
