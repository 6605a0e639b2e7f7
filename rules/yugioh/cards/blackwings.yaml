# The Blackwings.
cards:
  Blackwing - Kalut the Moon Shadow:
    kind: monster
    subtype: effect
    passcode: 85215458
    attribute: DARK
    race: Winged Beast
    level: 3
    atk: 1400
    def: 1000
    archetypes: Blackwing
    nicknames: kalut
    source: https://edisonrul.ing/cards/b/blackwing-kalut-the-moon-shadow.html
    effects:
      - quick: true
        from: hand
        during: damage-step
        if: {exists: {of: your-battler, archetype: Blackwing}}
        cost: {send: self}
        do: {apply: {to: your-battler, gain: {atk: 1400}, until: turn}}
  Blackwing - Shura the Blue Flame:
    kind: monster
    subtype: effect
    passcode: 58820853
    attribute: DARK
    race: Winged Beast
    level: 4
    atk: 1800
    def: 1200
    archetypes: Blackwing
    nicknames: shura
    source: https://edisonrul.ing/cards/b/blackwing-shura-the-blue-flame.html
    effects:
      - when: {destroys-by-battle: self, to: graveyard}
        optional: true
        do: {special-summon: {from: deck, archetype: Blackwing, atk: {max: 1500}}, with: {negated: true}}
  Blackwing - Bora the Spear:
    kind: monster
    subtype: effect
    passcode: 49003716
    attribute: DARK
    race: Winged Beast
    level: 4
    atk: 1700
    def: 800
    archetypes: Blackwing
    nicknames: bora
    source: https://edisonrul.ing/cards/b/blackwing-bora-the-spear.html
    effects:
      - procedure: own
        if: {exists: {side: you, kind: monster, archetype: Blackwing, not: {name: Blackwing - Bora the Spear}}}
      - continuous: {piercing: true}
  Blackwing - Gale the Whirlwind:
    kind: monster
    subtype: [tuner, effect]
    passcode: 2009101
    attribute: DARK
    race: Winged Beast
    level: 3
    atk: 1300
    def: 400
    archetypes: Blackwing
    nicknames: gale
    source: https://edisonrul.ing/cards/b/blackwing-gale-the-whirlwind.html
    effects:
      - procedure: own
        if: {exists: {side: you, kind: monster, archetype: Blackwing, not: {name: Blackwing - Gale the Whirlwind}}}
      - limit: turn
        target: {side: opponent, kind: monster, face: up}
        do: {apply: {to: target, fix: {atk: {atk: target, half: true}, def: {def: target, half: true}}}}
  Blackwing - Sirocco the Dawn:
    kind: monster
    subtype: effect
    passcode: 75498415
    attribute: DARK
    race: Winged Beast
    level: 5
    atk: 2000
    def: 900
    archetypes: Blackwing
    nicknames: sirocco
    source: https://edisonrul.ing/cards/b/blackwing-sirocco-the-dawn.html
    effects:
      - from: hand
        if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]
        continuous: {needs-no-tribute: true}
      - during: main
        limit: turn
        if: {any: [{compare: {count: {kind: monster, archetype: Blackwing}}, min: 2}, empty-gain=allowed]}
        target: {side: you, kind: monster, archetype: Blackwing}
        pledge:
          - apply: {to: target, note: chosen-to-attack, until: turn}
          - apply: {to: {side: you, not: {noted-here: chosen-to-attack}}, cannot: attack, until: turn}
        do: {apply: {to: target, gain: {atk: {atk: {kind: monster, archetype: Blackwing, except: target}}}, until: turn}}
  Blackwing - Blizzard the Far North:
    kind: monster
    subtype: [tuner, effect]
    passcode: 22835145
    attribute: DARK
    race: Winged Beast
    level: 2
    atk: 1300
    def: 0
    archetypes: Blackwing
    nicknames: blizzard
    source: https://edisonrul.ing/cards/b/blackwing-blizzard-the-far-north.html
    limits: no-special-summon
    effects:
      - when: {summoned: self, how: normal}
        optional: true
        target: {from: graveyard, archetype: Blackwing, level: {max: 4}}
        do: {special-summon: target, position: defense}
  Blackwing Armor Master:
    kind: monster
    subtype: [synchro, effect]
    passcode: 69031175
    attribute: DARK
    race: Winged Beast
    level: 7
    atk: 2500
    def: 1500
    archetypes: Blackwing
    nicknames: armor master
    source: https://edisonrul.ing/cards/b/blackwing-armor-master.html
    synchro: {tuner: {archetype: Blackwing}}
    effects:
      - continuous: {survives-battle: true, no-battle-damage: true}
      - name: wedge
        when: {battle-ends: self}
        if: [{battling-as: attacker}, {exists: {of: attack-target, not: {counters: wedge}}}]
        optional: true
        do: {add-counter: wedge, on: attack-target}
      - name: weaken
        cost: {remove-counter: wedge, count: all, on: {side: opponent, counters: wedge, count: all}}
        do: {apply: {to: paid, fix: {atk: 0, def: 0}, until: turn}}
  Black Whirlwind:
    kind: spell
    subtype: continuous
    passcode: 91351370
    nicknames: whirlwind
    source: https://edisonrul.ing/cards/b/black-whirlwind.html
    effects:
      - when: {summoned: {archetype: Blackwing, yours: true}, how: normal}
        from: field
        optional: true
        do:
          - to-hand: {from: deck, archetype: Blackwing, atk: {max: {atk: subject, plus: -1}}}
            if: {exists: {of: subject, face: up}}
            required: true
