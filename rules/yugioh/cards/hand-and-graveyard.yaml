# Monsters that act from the hand or the graveyard.
cards:
  Gorz the Emissary of Darkness:
    kind: monster
    subtype: effect
    passcode: 44330098
    attribute: DARK
    race: Fiend
    level: 7
    atk: 2700
    def: 2500
    nicknames: gorz
    source: https://edisonrul.ing/cards/g/gorz-the-emissary-of-darkness.html
    effects:
      - name: summon
        when: {takes-damage: you, by: opponent}
        from: hand
        if: &empty-field {none: {side: you, spent: false}}
        optional: true
        do:
          - special-summon: self
            if: *empty-field
            required: true
            with: {note: {battle-damage: {that-much: battle}, effect-damage: {that-much: effect}}}
      - name: token
        when: {summoned: self}
        if: {is: {noted: battle-damage}}
        do:
          special-summon: Emissary of Darkness Token
          tokens: 1
          with: {fix: {atk: {noted: battle-damage}, def: {noted: battle-damage}}}
      - name: damage
        when: {summoned: self}
        if: {is: {noted: effect-damage}}
        do: {damage: {noted: effect-damage}}
  Kuriboh:
    kind: monster
    subtype: effect
    passcode: 40640057
    attribute: DARK
    race: Fiend
    level: 1
    atk: 300
    def: 200
    archetypes: Kuriboh
    source: https://edisonrul.ing/cards/k/kuriboh.html
    effects:
      - quick: true
        when: damage-calculation
        from: hand
        turn: opponent
        if: would-take-battle-damage
        cost: {discard: self}
        do: {apply: {player: you, no-battle-damage: true, until: damage-step}}
  Honest:
    kind: monster
    subtype: effect
    passcode: 37742478
    attribute: LIGHT
    race: Fairy
    level: 4
    atk: 1100
    def: 1900
    source: https://edisonrul.ing/cards/h/honest.html
    effects:
      - {name: return, do: {to-hand: {of: self, face: up}}}
      - name: boost
        quick: true
        from: hand
        during: damage-step
        if: [{exists: {of: your-battler, attribute: LIGHT}}, {exists: {of: their-battler, face: up}}]
        cost: {send: self}
        do:
          - apply: {to: your-battler, gain: {atk: {atk: their-battler}}, until: turn}
            if: {exists: their-battler}
  Battle Fader:
    kind: monster
    subtype: effect
    passcode: 19665973
    attribute: DARK
    race: Fiend
    level: 1
    atk: 0
    def: 0
    nicknames: fader
    source: https://edisonrul.ing/cards/b/battle-fader.html
    effects:
      - when: {attack-declared: opponent}
        from: hand
        if: {attack: direct}
        optional: true
        do: {special-summon: self, with: {banish-on-leaving: true}, then: end-battle-phase}
  Necro Gardna:
    kind: monster
    subtype: effect
    passcode: 4906301
    attribute: DARK
    race: Warrior
    level: 3
    atk: 600
    def: 1300
    nicknames: [gardna, necro]
    source: https://edisonrul.ing/cards/n/necro-gardna.html
    effects:
      - quick: true
        from: graveyard
        turn: opponent
        during: [draw, standby, main, battle]
        if: [not-first-turn, not-battle-forbidden]
        cost: {banish: self}
        do:
          - negate-attack: true
            else: {later: {when: attack-declared, until: turn, do: negate-attack}, if: {none: attacker}}
  Tragoedia:
    kind: monster
    subtype: effect
    passcode: 98777036
    attribute: DARK
    race: Fiend
    level: 10
    atk: "?"
    def: "?"
    nicknames: trag
    source: https://edisonrul.ing/cards/t/tragoedia.html
    effects:
      - {name: summon, when: {takes-battle-damage: you}, from: hand, optional: true, do: {special-summon: self}}
      - continuous: {gain: {atk: &per-card {count: {from: hand}, times: 600}, def: *per-card}}
      - name: control
        limit: turn
        cost: {send: {from: hand, kind: monster}}
        target: {side: opponent, kind: monster, same: {level: paid}}
        do: {take-control: {of: target, face: up}}
      - name: level
        limit: turn
        target: {from: graveyard, kind: monster, not: {same: {level: self}}}
        do: {apply: {fix: {level: {level: target}}, until: turn}, if: {exists: target}}
  D.D. Crow:
    kind: monster
    subtype: effect
    passcode: 24508238
    attribute: DARK
    race: Winged Beast
    level: 1
    atk: 100
    def: 100
    nicknames: [crow, dd crow]
    source: https://edisonrul.ing/cards/d/dd-crow.html
    effects:
      - quick: true
        from: hand
        cost: {discard: self, to: graveyard}
        target: {from: graveyard, side: opponent}
        do: {banish: target}
  Herald of Orange Light:
    kind: monster
    subtype: [tuner, effect]
    passcode: 17266660
    attribute: LIGHT
    race: Fairy
    level: 2
    atk: 300
    def: 500
    nicknames: [herald, orange light, orange herald]
    source: https://edisonrul.ing/cards/h/herald-of-orange-light.html
    effects:
      - answers: {kind: monster, by: opponent}
        from: hand
        cost: [{send: self}, {send: {from: hand, race: Fairy}}]
        do: {negate-activation: true, and: {destroy: answered}}
  Treeborn Frog:
    kind: monster
    subtype: effect
    passcode: 12538374
    attribute: WATER
    race: Aqua
    level: 1
    atk: 100
    def: 100
    archetypes: Frog
    nicknames: treeborn
    source: https://edisonrul.ing/cards/t/treeborn-frog.html
    effects:
      - when: {standby-phase: you}
        from: graveyard
        if: &no-backrow {none: {side: you, any: [{kind: [spell, trap]}, {name: Treeborn Frog}]}}
        optional: true
        repeatable: true
        do: {special-summon: self, if: *no-backrow, required: true}
  Peten the Dark Clown:
    kind: monster
    subtype: effect
    passcode: 52624755
    attribute: DARK
    race: Spellcaster
    level: 3
    atk: 500
    def: 1200
    nicknames: peten
    source: https://edisonrul.ing/cards/p/peten-the-dark-clown.html
    effects:
      - when: {sent-to-graveyard: self}
        from: graveyard
        optional: true
        cost: {banish: self}
        do: {special-summon: {from: [hand, deck], name: Peten the Dark Clown}}
  Dandylion:
    kind: monster
    subtype: effect
    passcode: 15341821
    attribute: EARTH
    race: Plant
    level: 3
    atk: 300
    def: 300
    nicknames: dandy
    source: https://edisonrul.ing/cards/d/dandylion.html
    effects:
      - when: {sent-to-graveyard: self}
        from: graveyard
        do: {special-summon: Fluff Token, tokens: 2, position: defense, with: {cannot: tribute-summon, until: turn}}
  Sangan:
    kind: monster
    subtype: effect
    passcode: 26202165
    attribute: DARK
    race: Fiend
    level: 3
    atk: 1000
    def: 600
    source: https://edisonrul.ing/cards/s/sangan.html
    effects:
      - when: {sent-to-graveyard: self, from: field}
        from: graveyard
        do: {to-hand: {from: deck, kind: monster, atk: {max: 1500}}}
  Goblin Zombie:
    kind: monster
    subtype: effect
    passcode: 63665875
    attribute: DARK
    race: Zombie
    level: 4
    atk: 1100
    def: 1050
    archetypes: Goblin
    nicknames: [gob zombie, gozo]
    source: https://edisonrul.ing/cards/g/goblin-zombie.html
    effects:
      - {name: mill, when: {deals-battle-damage: self}, do: {mill: 1, player: opponent}}
      - name: search
        when: {sent-to-graveyard: self, from: field}
        from: graveyard
        do: {to-hand: {from: deck, race: Zombie, def: {max: 1200}}}
