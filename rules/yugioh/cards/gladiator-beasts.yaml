# The Gladiator Beasts. One that another has summoned is marked "tagged in".
cards:
  Gladiator Beast Laquari:
    kind: monster
    subtype: effect
    passcode: 78868776
    attribute: FIRE
    race: Beast-Warrior
    level: 4
    atk: 1800
    def: 400
    archetypes: Gladiator Beast
    nicknames: laquari
    source: https://edisonrul.ing/cards/g/gladiator-beast-laquari.html
    effects:
      - {if: {is: {noted: warmed-up}}, continuous: {original: {atk: 2100}}}
      - &tag-out
        name: tag-out
        when: battle-phase-ends
        if: {is: {battled: true}}
        optional: true
        cost: {to-deck: self}
        do:
          special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}}
          with: &tagged-in [{note: tagged-in}, {note: warmed-up, lost-if-negated: true}]
  Gladiator Beast Hoplomus:
    kind: monster
    subtype: effect
    passcode: 4253484
    attribute: EARTH
    race: Rock
    level: 4
    atk: 700
    def: 2100
    archetypes: Gladiator Beast
    nicknames: [hoplomus, hoplo]
    source: https://edisonrul.ing/cards/g/gladiator-beast-hoplomus.html
    effects:
      - {if: {is: {noted: warmed-up}}, continuous: {original: {def: 2400}}}
      - *tag-out
  Gladiator Beast Bestiari:
    kind: monster
    subtype: effect
    passcode: 41470137
    attribute: WIND
    race: Winged Beast
    level: 4
    atk: 1500
    def: 800
    archetypes: Gladiator Beast
    nicknames: [bestiari, besti]
    source: https://edisonrul.ing/cards/g/gladiator-beast-bestiari.html
    effects:
      - &on-arrival
        name: arrival
        when: {summoned: self}
        if: {is: {noted: tagged-in}}
        target: {kind: [spell, trap]}
        do: {destroy: target}
      - *tag-out
  Gladiator Beast Murmillo:
    kind: monster
    subtype: effect
    passcode: 5975022
    attribute: WATER
    race: Fish
    level: 3
    atk: 800
    def: 400
    archetypes: Gladiator Beast
    nicknames: murmillo
    source: https://edisonrul.ing/cards/g/gladiator-beast-murmillo.html
    effects:
      - {<<: *on-arrival, target: {kind: monster, face: up}, do: {destroy: {of: target, face: up}}}
      - *tag-out
  Gladiator Beast Equeste:
    kind: monster
    subtype: effect
    passcode: 57731460
    attribute: WIND
    race: Winged Beast
    level: 4
    atk: 1600
    def: 1200
    archetypes: Gladiator Beast
    nicknames: equeste
    source: https://edisonrul.ing/cards/g/gladiator-beast-equeste.html
    effects:
      - {<<: *on-arrival, target: {from: graveyard, archetype: Gladiator Beast}, do: {to-hand: target}}
      - *tag-out
  Gladiator Beast Retiari:
    kind: monster
    subtype: effect
    passcode: 612115
    attribute: WATER
    race: Aqua
    level: 3
    atk: 1200
    def: 800
    archetypes: Gladiator Beast
    nicknames: retiari
    source: https://edisonrul.ing/cards/g/gladiator-beast-retiari.html
    effects:
      - {<<: *on-arrival, optional: true, target: {from: graveyard, side: opponent}, do: {banish: target}}
      - *tag-out
  Gladiator Beast Darius:
    kind: monster
    subtype: effect
    passcode: 25924653
    attribute: EARTH
    race: Beast-Warrior
    level: 4
    atk: 1700
    def: 300
    archetypes: Gladiator Beast
    nicknames: darius
    source: https://edisonrul.ing/cards/g/gladiator-beast-darius.html
    effects:
      - <<: *on-arrival
        optional: true
        target: {from: graveyard, kind: monster, archetype: Gladiator Beast}
        do: {special-summon: target, with: *tagged-in, as: revived, and: {bind: revived, if: {is: {face: up}}}}
      - continuous: {to: host, negated: true}
      - {automatic: true, when: {leaves-field: self}, do: {to-deck: host}}
      - *tag-out
  Gladiator Beast Samnite:
    kind: monster
    subtype: effect
    passcode: 2619149
    attribute: EARTH
    race: Beast
    level: 3
    atk: 1600
    def: 1200
    archetypes: Gladiator Beast
    nicknames: samnite
    source: https://edisonrul.ing/cards/g/gladiator-beast-samnite.html
    effects:
      - name: search
        when: {destroys-by-battle: self, to: graveyard}
        if: {is: {noted: tagged-in}}
        optional: true
        do: {to-hand: {from: deck, archetype: Gladiator Beast}}
      - *tag-out
  Gladiator Beast Secutor:
    kind: monster
    subtype: effect
    passcode: 77642288
    attribute: WIND
    race: Reptile
    level: 4
    atk: 400
    def: 300
    archetypes: Gladiator Beast
    nicknames: secutor
    source: https://edisonrul.ing/cards/g/gladiator-beast-secutor.html
    effects:
      - when: battle-phase-ends
        limit: turn
        if: {is: {noted: tagged-in, battled: true}}
        do:
          special-summon: {from: deck, archetype: Gladiator Beast, not: {same: {name: self}}, count: 2}
          with: *tagged-in
          surplus: destroyed
  Gladiator Beast Gyzarus:
    kind: monster
    subtype: [fusion, effect]
    passcode: 48156348
    attribute: DARK
    race: Winged Beast
    level: 6
    atk: 2400
    def: 1500
    archetypes: Gladiator Beast
    nicknames: [gyzarus, gyz]
    source: https://edisonrul.ing/cards/g/gladiator-beast-gyzarus.html
    fusion: [{name: Gladiator Beast Bestiari}, {kind: monster, archetype: Gladiator Beast}]
    effects:
      - &contact {procedure: contact, from: extra, cost: {contact-materials: to-deck}}
      - {name: arrival, when: {summoned: self, how: special}, optional: true, target: {count: {max: 2}}, do: {destroy: target}}
      - <<: *tag-out
        do:
          special-summon: {from: deck, archetype: Gladiator Beast, not: {name: Gladiator Beast Bestiari}, count: 2}
          with: *tagged-in
  Gladiator Beast Heraklinos:
    kind: monster
    subtype: [fusion, effect]
    passcode: 27346636
    attribute: FIRE
    race: Beast-Warrior
    level: 8
    atk: 3000
    def: 2800
    archetypes: Gladiator Beast
    nicknames: [herk, herak, heraklinos]
    source: https://edisonrul.ing/cards/g/gladiator-beast-heraklinos.html
    fusion: [{name: Gladiator Beast Laquari}, {kind: monster, archetype: Gladiator Beast, count: 2}]
    effects:
      - *contact
      - answers: {card-activation: true}
        cost: {discard: {count: 1}}
        do: {negate-activation: true, and: {destroy: answered}}
  Test Tiger:
    kind: monster
    subtype: effect
    passcode: 92373006
    attribute: EARTH
    race: Beast
    level: 3
    atk: 600
    def: 300
    nicknames: tiger
    source: https://edisonrul.ing/cards/t/test-tiger.html
    effects:
      - {procedure: own, if: {exists: {side: you, kind: monster, archetype: Gladiator Beast}}}
      - cost: {tribute: self}
        target: {side: you, kind: monster, archetype: Gladiator Beast}
        do:
          to-deck: {of: target, face: up}
          and: {special-summon: {from: deck, archetype: Gladiator Beast}, with: *tagged-in, required: true}
  Gladiator Beast War Chariot:
    kind: trap
    subtype: counter
    passcode: 96216229
    archetypes: Gladiator Beast
    nicknames: [chariot, war chariot]
    source: https://edisonrul.ing/cards/g/gladiator-beast-war-chariot.html
    effects:
      - answers: {kind: monster}
        if: {exists: {side: you, kind: monster, archetype: Gladiator Beast}}
        do: {negate-activation: true, and: {destroy: answered}}
