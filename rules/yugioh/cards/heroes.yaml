# The HEROes.
cards:
  Elemental HERO Absolute Zero:
    kind: monster
    subtype: [fusion, effect]
    passcode: 40854197
    attribute: WATER
    race: Warrior
    level: 8
    atk: 2500
    def: 2000
    archetypes: [HERO, Elemental HERO]
    nicknames: [ab zero, abzero, absolute zero, zero, abs zero]
    source: https://edisonrul.ing/cards/e/elemental-hero-absolute-zero.html
    limits: no-special-summon
    fusion: [{archetype: HERO}, {attribute: WATER}]
    effects:
      - continuous: {gain: {atk: {count: {attribute: WATER, not: {same: {name: self}}}, times: 500}}}
      - when: {leaves-field: self, was: face-up}
        from: [graveyard, banished, extra]
        do: {destroy: {side: opponent, kind: monster, count: all}}
  Elemental HERO Gaia:
    kind: monster
    subtype: [fusion, effect]
    passcode: 16304628
    attribute: EARTH
    race: Warrior
    level: 6
    atk: 2200
    def: 2600
    archetypes: [HERO, Elemental HERO]
    nicknames: [hero gaia, e-hero gaia]
    source: https://edisonrul.ing/cards/e/elemental-hero-gaia.html
    limits: no-special-summon
    fusion: [{archetype: Elemental HERO}, {attribute: EARTH}]
    effects:
      - when: {summoned: self, how: fusion}
        target: {side: opponent, kind: monster, face: up}
        do:
          apply: {to: target, fix: {atk: {atk: target, half: true}}, until: turn}
          if: {is: {face: up}}
          and: {apply: {to: [self], gain: {atk: {atk: target}}, until: turn}}
  Elemental HERO Prisma:
    kind: monster
    subtype: effect
    passcode: 89312388
    attribute: LIGHT
    race: Warrior
    level: 4
    atk: 1700
    def: 1100
    archetypes: [HERO, Elemental HERO]
    nicknames: prisma
    source: https://edisonrul.ing/cards/e/elemental-hero-prisma.html
    effects:
      - limit: turn
        do:
          pick: {from: extra, names-a-material-in: deck}
          if: {is: {face: up}}
          required: true
          as: shown
          and:
            send: {from: deck, material-of: shown}
            as: sent
            and: {apply: {becomes: {name: {of: sent}, archetype: {of: sent}}, until: turn}}
  Elemental HERO Neos Alius:
    kind: monster
    subtype: [gemini, effect]
    passcode: 69884162
    attribute: LIGHT
    race: Warrior
    level: 4
    atk: 1900
    def: 1300
    archetypes: [HERO, Elemental HERO]
    nicknames: [alius, neos alius]
    source: https://edisonrul.ing/cards/e/elemental-hero-neos-alius.html
    gemini: true
    effects:
      - {if: {is: {gemini-status: true}}, continuous: {becomes: {name: Elemental HERO Neos}}}
  Elemental HERO Ocean:
    kind: monster
    subtype: effect
    passcode: 37195861
    attribute: WATER
    race: Warrior
    level: 4
    atk: 1500
    def: 1200
    archetypes: [HERO, Elemental HERO]
    nicknames: ocean
    source: https://edisonrul.ing/cards/e/elemental-hero-ocean.html
    effects:
      - when: {standby-phase: you}
        optional: true
        target: {from: [monsters, graveyard], side: you, kind: monster, archetype: HERO}
        do: {to-hand: {of: target, side: you, archetype: HERO}}
  Destiny HERO - Malicious:
    kind: monster
    subtype: effect
    passcode: 9411399
    attribute: DARK
    race: Warrior
    level: 6
    atk: 800
    def: 800
    archetypes: [HERO, Destiny HERO]
    nicknames: [mali, malicious]
    source: https://edisonrul.ing/cards/d/destiny-hero-malicious.html
    effects:
      - from: graveyard
        cost: {banish: self}
        do: {special-summon: {from: deck, name: Destiny HERO - Malicious}, surplus: destroyed}
  Evil HERO Infernal Prodigy:
    kind: monster
    subtype: effect
    passcode: 50304345
    attribute: DARK
    race: Fiend
    level: 2
    atk: 300
    def: 600
    archetypes: [HERO, Evil HERO]
    nicknames: [prodigy, infernal prodigy]
    source: https://edisonrul.ing/cards/e/evil-hero-infernal-prodigy.html
    effects:
      - {procedure: own, if: {none: {side: you, kind: monster}}, position: attack}
      - automatic: true
        always: true
        when: {tributed: self, cause: summon}
        if: {exists: {of: being-summoned, archetype: HERO}}
        do: {apply: {note: tributed-for-a-hero, until: turn, anywhere: true}}
      - when: end-phase
        from: [graveyard, banished]
        if: {any: [{is: {noted: unmoved-since-the-summon}}, {exists: {of: self, from: banished, noted: hero-summoned}}]}
        do: {draw: 1}
      - automatic: true
        always: true
        from: [graveyard, banished]
        when: {summoned: {archetype: HERO}, how: tribute}
        if: {is: {noted: tributed-for-a-hero, not: {noted: hero-summoned}}}
        do:
          - apply: {note: hero-summoned, until: turn, anywhere: true}
          - apply: {note: unmoved-since-the-summon, until: turn}
  E - Emergency Call:
    kind: spell
    subtype: normal
    passcode: 213326
    nicknames: [e-call, ecall, e call, emergency call]
    source: https://edisonrul.ing/cards/e/e-emergency-call.html
    effects:
      - do: {to-hand: {from: deck, kind: monster, archetype: Elemental HERO}}
  Miracle Fusion:
    kind: spell
    subtype: normal
    passcode: 45906428
    nicknames: miracle
    source: https://edisonrul.ing/cards/m/miracle-fusion.html
    effects:
      - do: {fusion-summon: {archetype: Elemental HERO}, materials: {from: [monsters, graveyard]}, banishing: true}
  Wrath of Neos:
    kind: spell
    subtype: normal
    passcode: 52098461
    source: https://edisonrul.ing/cards/w/wrath-of-neos.html
    effects:
      - if: {compare: {count: {from: field, except: self}}, min: 2}
        target: {side: you, face: up, name: Elemental HERO Neos}
        do:
          to-deck: {of: target, face: up, name: Elemental HERO Neos}
          and: {destroy: {from: field, except: self, count: all}}
