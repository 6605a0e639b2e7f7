# Monsters with continuous, ignition and summon effects.
cards:
  Destiny HERO - Plasma:
    kind: monster
    subtype: effect
    passcode: 83965310
    attribute: DARK
    race: Warrior
    level: 8
    atk: 1900
    def: 600
    archetypes: [HERO, Destiny HERO]
    nicknames: plasma
    source: https://edisonrul.ing/cards/d/destiny-hero-plasma.html
    limits: [no-normal-summon, no-special-summon]
    effects:
      - {procedure: own, cost: {tribute: {count: 3}}}
      - continuous: {to: {side: opponent, kind: monster, face: up}, negated: true}
      - limit: turn
        if: {none: {attached-to: self, noted: absorbed}}
        target: {side: opponent, kind: monster}
        do: {equip: target, to: self, as: captive, and: {apply: {to: captive, note: absorbed}}}
      - continuous: {gain: {atk: {atk: {attached-to: self, noted: absorbed}, value: printed, half: true}}}
  Banisher of the Light:
    kind: monster
    subtype: effect
    passcode: 61528025
    attribute: LIGHT
    race: Fairy
    level: 3
    atk: 100
    def: 2000
    source: https://edisonrul.ing/cards/b/banisher-of-the-light.html
    effects:
      - continuous: {to: {from: anywhere}, banish-instead: true}
  Banisher of the Radiance:
    kind: monster
    subtype: effect
    passcode: 94853057
    attribute: LIGHT
    race: Fairy
    level: 3
    atk: 1600
    def: 0
    nicknames: radiance
    source: https://edisonrul.ing/cards/b/banisher-of-the-radiance.html
    effects:
      - continuous: {to: {from: anywhere}, banish-instead: true}
  Gravekeeper's Descendant:
    kind: monster
    subtype: effect
    passcode: 30213599
    attribute: DARK
    race: Spellcaster
    level: 4
    atk: 1500
    def: 1200
    archetypes: Gravekeeper's
    nicknames: [descendant, gk descendant]
    source: https://edisonrul.ing/cards/g/gravekeepers-descendant.html
    effects:
      - cost: {tribute: {archetype: Gravekeeper's, face: up, except: self}}
        target: {side: opponent}
        do: {destroy: {of: target, side: opponent}}
  Doomcaliber Knight:
    kind: monster
    subtype: effect
    passcode: 78700060
    attribute: DARK
    race: Fiend
    level: 4
    atk: 1900
    def: 1800
    nicknames: [doomcal, doomcaliber, dck, doom cal]
    source: https://edisonrul.ing/cards/d/doomcaliber-knight.html
    limits: no-special-summon
    effects:
      - answers: {kind: monster}
        mandatory: true
        cost: {tribute: self}
        do: {negate-activation: true, and: {destroy: answered}}
  Thunder King Rai-Oh:
    kind: monster
    subtype: effect
    passcode: 71564252
    attribute: LIGHT
    race: Thunder
    level: 4
    atk: 1900
    def: 800
    nicknames: [rai-oh, raioh, rai oh, tkro, tking, thunder king]
    source: https://edisonrul.ing/cards/t/thunder-king-rai-oh.html
    effects:
      - continuous: {player: both, cannot: search}
      - quick: true
        when: {summoning: opponent, how: special}
        cost: {send: self}
        do: {negate-summon: true, and: {destroy: subject}}
  Caius the Shadow Monarch:
    kind: monster
    subtype: effect
    passcode: 9748752
    attribute: DARK
    race: Fiend
    level: 6
    atk: 2400
    def: 1000
    nicknames: caius
    source: https://edisonrul.ing/cards/c/caius-the-shadow-monarch.html
    effects:
      - when: {summoned: self, how: tribute}
        target: {from: field}
        do: {banish: target, as: exiled, and: {damage: 1000, if: {exists: {of: exiled, attribute: DARK}}}}
  Raiza the Storm Monarch:
    kind: monster
    subtype: effect
    passcode: 73125233
    attribute: WIND
    race: Winged Beast
    level: 6
    atk: 2400
    def: 1000
    nicknames: raiza
    source: https://edisonrul.ing/cards/r/raiza-the-storm-monarch.html
    effects:
      - {when: {summoned: self, how: tribute}, target: {from: field}, do: {to-deck: target, place: top}}
  Mobius the Frost Monarch:
    kind: monster
    subtype: effect
    passcode: 4929256
    attribute: WATER
    race: Aqua
    level: 6
    atk: 2400
    def: 1000
    nicknames: mobius
    source: https://edisonrul.ing/cards/m/mobius-the-frost-monarch.html
    effects:
      - when: {summoned: self, how: tribute}
        optional: true
        target: {kind: [spell, trap], count: {max: 2}}
        do: {destroy: target}
  Cyber Dragon:
    kind: monster
    subtype: effect
    passcode: 70095154
    attribute: LIGHT
    race: Machine
    level: 5
    atk: 2100
    def: 1600
    archetypes: [Cyber, Cyber Dragon]
    nicknames: [cydra, cyber d]
    source: https://edisonrul.ing/cards/c/cyber-dragon.html
    effects:
      - {procedure: own, if: [{none: {side: you, kind: monster}}, {exists: {side: opponent, kind: monster}}]}
  Breaker the Magical Warrior:
    kind: monster
    subtype: effect
    passcode: 71413901
    attribute: DARK
    race: Spellcaster
    level: 4
    atk: 1600
    def: 1000
    nicknames: breaker
    source: https://edisonrul.ing/cards/b/breaker-the-magical-warrior.html
    counter: spell
    most-counters: 1
    effects:
      - {name: counter, when: {summoned: self, how: normal}, do: {add-counter: spell}}
      - continuous: {gain: {atk: {counters: spell, times: 300}}}
      - {name: destroy, cost: {remove-counter: spell}, target: {kind: [spell, trap]}, do: {destroy: target}}
  Flamvell Magician:
    kind: monster
    subtype: [tuner, effect]
    passcode: 95621257
    attribute: FIRE
    race: Spellcaster
    level: 4
    atk: 1400
    def: 200
    archetypes: Flamvell
    source: https://edisonrul.ing/cards/f/flamvell-magician.html
    effects:
      - {if: {exists: {side: you, kind: monster, archetype: Ally of Justice}}, continuous: {gain: {atk: 400}}}
  Jain, Lightsworn Paladin:
    kind: monster
    subtype: effect
    passcode: 96235275
    attribute: LIGHT
    race: Warrior
    level: 4
    atk: 1800
    def: 1200
    archetypes: Lightsworn
    nicknames: jain
    source: https://edisonrul.ing/cards/j/jain-lightsworn-paladin.html
    effects:
      - if: [{during: damage-step}, {battling-as: attacker}, {attack: on-a-card}]
        continuous: {gain: {atk: 300}}
      - {name: mill, when: {end-phase: you}, do: {mill: 2, if: {is: {face: up}}}}
  Ehren, Lightsworn Monk:
    kind: monster
    subtype: effect
    passcode: 44178886
    attribute: LIGHT
    race: Warrior
    level: 4
    atk: 1600
    def: 1000
    archetypes: Lightsworn
    nicknames: ehren
    source: https://edisonrul.ing/cards/e/ehren-lightsworn-monk.html
    effects:
      - name: shuffle
        when: {battle-revealed: self}
        if: {exists: {of: attack-target, except: self, position: defense}}
        do: {to-deck: {of: attack-target, position: defense}}
      - {name: mill, when: {end-phase: you}, do: {mill: 3, if: {is: {face: up}}}}
  Jinzo:
    kind: monster
    subtype: effect
    passcode: 77585513
    attribute: DARK
    race: Machine
    level: 6
    atk: 2400
    def: 1500
    archetypes: Jinzo
    source: https://edisonrul.ing/cards/j/jinzo.html
    effects:
      - continuous:
          - {to: {from: [hand, spells], kind: trap}, cannot: activate}
          - {to: {kind: trap}, negated: true}
          - silence: {kind: trap, from: field}
  Exiled Force:
    kind: monster
    subtype: effect
    passcode: 74131780
    attribute: EARTH
    race: Warrior
    level: 4
    atk: 1000
    def: 1000
    nicknames: exiled
    source: https://edisonrul.ing/cards/e/exiled-force.html
    effects:
      - {cost: {tribute: self}, target: {kind: monster}, do: {destroy: target}}
  Dark Armed Dragon:
    kind: monster
    subtype: effect
    passcode: 65192027
    attribute: DARK
    race: Dragon
    level: 7
    atk: 2800
    def: 1000
    archetypes: Armed Dragon
    nicknames: [dad, dark armed]
    source: https://edisonrul.ing/cards/d/dark-armed-dragon.html
    limits: [no-normal-summon, no-special-summon]
    effects:
      - {procedure: own, if: {compare: {count: {from: graveyard, attribute: DARK}}, min: 3, max: 3}}
      - {cost: {banish: {from: graveyard, attribute: DARK}}, target: {from: field}, do: {destroy: target}}
  Card Trooper:
    kind: monster
    subtype: effect
    passcode: 85087012
    attribute: EARTH
    race: Machine
    level: 3
    atk: 400
    def: 400
    nicknames: trooper
    source: https://edisonrul.ing/cards/c/card-trooper.html
    effects:
      - name: mill
        limit: turn
        cost: [{declare: {min: 1, max: 3}, as: cards}, {mill: cards}]
        do: {apply: {gain: {atk: {number: cards, times: 500}}, until: turn}}
      - name: draw
        when: {sent-to-graveyard: self, how: destroyed, from: field, player: you}
        from: graveyard
        do: {draw: 1}
  Elemental HERO Stratos:
    kind: monster
    subtype: effect
    passcode: 40044918
    attribute: WIND
    race: Warrior
    level: 4
    atk: 1800
    def: 300
    archetypes: [HERO, Elemental HERO]
    nicknames: stratos
    source: https://edisonrul.ing/cards/e/elemental-hero-stratos.html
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
