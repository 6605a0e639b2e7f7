# Monsters whose effects belong to a battle.
cards:
  Panther Warrior:
    kind: monster
    subtype: effect
    passcode: 42035044
    attribute: EARTH
    race: Beast-Warrior
    level: 4
    atk: 2000
    def: 1600
    nicknames: panther
    source: https://edisonrul.ing/cards/p/panther-warrior.html
    effects:
      - continuous: {attack-cost: {tribute: {except: self}}}
  "Sasuke Samurai #4":
    kind: monster
    subtype: effect
    passcode: 64538655
    attribute: WIND
    race: Warrior
    level: 4
    atk: 1200
    def: 1200
    nicknames: [sasuke 4, 'sasuke #4', samurai 4]
    source: https://edisonrul.ing/cards/s/sasuke-samurai-4.html
    effects:
      - when: {battle-begins: self}
        if: {attack: on-a-card}
        do: {toss: coin, if: {exists: opposing-battler}, and: {destroy: opposing-battler}}
  Ninja Grandmaster Sasuke:
    kind: monster
    subtype: effect
    passcode: 4041838
    attribute: LIGHT
    race: Warrior
    level: 4
    atk: 1800
    def: 1000
    archetypes: Ninja
    nicknames: [ninja sasuke, grandmaster sasuke]
    source: https://edisonrul.ing/cards/n/ninja-grandmaster-sasuke.html
    effects:
      - when: {battle-begins: self}
        if: {exists: {of: attack-target, except: self, face: up, position: defense}}
        do: {destroy: {of: attack-target, position: defense}}
  Neo-Spacian Grand Mole:
    kind: monster
    subtype: effect
    passcode: 80344569
    attribute: EARTH
    race: Rock
    level: 3
    atk: 900
    def: 300
    archetypes: Neo-Spacian
    nicknames: [mole, grand mole]
    source: https://edisonrul.ing/cards/n/neo-spacian-grand-mole.html
    effects:
      - when: {battle-begins: self}
        if: {attack: on-a-card}
        optional: true
        do: {to-hand: battlers, if: [{exists: self}, {exists: opposing-battler}]}
  Mystic Swordsman LV2:
    kind: monster
    subtype: effect
    passcode: 47507260
    attribute: EARTH
    race: Warrior
    level: 2
    atk: 900
    def: 0
    archetypes: LV
    nicknames: [lv2, mystic swordsman, swordsman lv2]
    source: https://edisonrul.ing/cards/m/mystic-swordsman-lv2.html
    effects:
      - name: destroy
        when: {battle-begins: self}
        if: {exists: {of: attack-target, face: down}}
        do: {destroy: attack-target}
      - {automatic: true, always: true, when: {destroys-by-battle: self}, do: {apply: {note: won-a-battle, until: turn}}}
      - name: level-up
        when: end-phase
        if: {is: {noted: won-a-battle}}
        optional: true
        cost: {send: self}
        do: {special-summon: {from: [hand, deck], name: Mystic Swordsman LV4}}
  Dark Ruler Ha Des:
    kind: monster
    subtype: effect
    passcode: 53982768
    attribute: DARK
    race: Fiend
    level: 6
    atk: 2450
    def: 1600
    nicknames: [ha des, hades]
    source: https://edisonrul.ing/cards/d/dark-ruler-ha-des.html
    limits: no-revival
    effects:
      - automatic: true
        when: {loses-battle: opponent}
        if: {exists: {of: your-battler, race: Fiend}}
        do: {apply: {to: subject, negated: true, into-graveyard: true}}
  Spirit Reaper:
    kind: monster
    subtype: effect
    passcode: 23205979
    attribute: DARK
    race: Zombie
    level: 3
    atk: 300
    def: 200
    nicknames: reaper
    source: https://edisonrul.ing/cards/s/spirit-reaper.html
    effects:
      - continuous: {survives-battle: true}
      - {automatic: true, when: {targeted: self}, do: {destroy: self}}
      - {automatic: true, if: {exists: {attached-to: self}}, do: {destroy: self}}
      - when: {deals-battle-damage: self}
        if: {attack: direct}
        do: {discard: {side: opponent, random: true}}
  Giant Kozaky:
    kind: monster
    subtype: effect
    passcode: 58185394
    attribute: DARK
    race: Fiend
    level: 4
    atk: 2500
    def: 2400
    source: https://edisonrul.ing/cards/g/giant-kozaky.html
    effects:
      - {automatic: true, if: {none: {name: Kozaky}}, do: {destroy: self}}
      - when: {destroyed: self, was: face-up}
        from: [graveyard, banished]
        if: {not: [{battling-as: attack-target}, {attack: set}, battle-lost]}
        do: {damage: 2500, player: that-player}
  Reflect Bounder:
    kind: monster
    subtype: effect
    passcode: 2851070
    attribute: LIGHT
    race: Machine
    level: 4
    atk: 1700
    def: 1000
    nicknames: bounder
    source: https://edisonrul.ing/cards/r/reflect-bounder.html
    effects:
      - name: reflect
        when: {battle-revealed: self}
        if: [{battling-as: attack-target}, {attack: attack}]
        do: {damage: {atk: attacker}, and: {apply: {note: reflected, until: damage-step}}}
      - {name: self-destruct, when: {damage-calculated: self}, if: {is: {noted: reflected}}, do: {destroy: self}}
  D.D. Warrior Lady:
    kind: monster
    subtype: effect
    passcode: 7572887
    attribute: LIGHT
    race: Warrior
    level: 4
    atk: 1500
    def: 1600
    nicknames: [ddwl, warrior lady, dd warrior lady]
    source: https://edisonrul.ing/cards/d/dd-warrior-lady.html
    effects:
      - when: {battled: self}
        if: {attack: on-a-card}
        optional: true
        do: {banish: {of: battlers, kind: monster}}
  Divine Knight Ishzark:
    kind: monster
    subtype: effect
    passcode: 57902462
    attribute: LIGHT
    race: Warrior
    level: 6
    atk: 2300
    def: 1800
    nicknames: ishzark
    source: https://edisonrul.ing/cards/d/divine-knight-ishzark.html
    effects:
      - when: {battled: self}
        if: {exists: {of: opposing-battler, doomed: true}}
        do: {banish: opposing-battler}
  D.D. Assailant:
    kind: monster
    subtype: effect
    passcode: 70074904
    attribute: EARTH
    race: Warrior
    level: 4
    atk: 1700
    def: 1600
    nicknames: [dda, assailant, dd assailant]
    source: https://edisonrul.ing/cards/d/dd-assailant.html
    effects:
      - {when: {battled: self}, if: {is: {doomed: true}}, do: {banish: battlers}}
  Ryu Kokki:
    kind: monster
    subtype: effect
    passcode: 57281778
    attribute: DARK
    race: Zombie
    level: 6
    atk: 2400
    def: 2000
    nicknames: kokki
    source: https://edisonrul.ing/cards/r/ryu-kokki.html
    effects:
      - when: {battle-ends: self}
        from: [field, graveyard, banished]
        if: {exists: {of: opposing-battler, race: [Warrior, Spellcaster]}}
        do: {destroy: opposing-battler}
  B.E.S. Crystal Core:
    kind: monster
    subtype: effect
    passcode: 22790789
    attribute: WATER
    race: Machine
    level: 5
    atk: 2100
    def: 1000
    archetypes: B.E.S.
    nicknames: crystal core
    source: https://edisonrul.ing/cards/b/bes-crystal-core.html
    counter: B.E.S.
    effects:
      - {name: counters, when: {summoned: self, how: normal}, do: {add-counter: B.E.S., count: 3}}
      - continuous: {survives-battle: true}
      - {name: wear, when: {battle-ends: self}, do: {remove-counter: B.E.S., else: {destroy: {of: self, face: up}}}}
      - name: position
        limit: turn
        target: {side: opponent, position: attack}
        do: {change-position: {of: target, side: opponent, position: attack}, to: defense}
  Exodius the Ultimate Forbidden Lord:
    kind: monster
    subtype: effect
    passcode: 13893596
    attribute: DARK
    race: Spellcaster
    level: 10
    atk: "?"
    def: 0
    nicknames: exodius
    source: https://edisonrul.ing/cards/e/exodius-the-ultimate-forbidden-lord.html
    limits: [no-normal-summon, no-special-summon]
    effects:
      - {procedure: own, cost: {to-deck: {from: graveyard, kind: monster, count: all}}}
      - when: {attack-declared: self}
        do:
          - send: {from: [hand, deck], kind: monster}
            as: sent
            and: {apply: {to: {of: sent, from: graveyard}, note: offered}, if: {exists: self}}
          - win: true
            if: {compare: {count: {from: graveyard, archetype: Forbidden One, noted: offered}, distinct: true}, min: 5}
      - continuous: {gain: {atk: {count: {from: graveyard, kind: monster, subtype: normal}, times: 1000}}}
      - {always: true, continuous: {banish-on-leaving: true}}
  Marshmallon:
    kind: monster
    subtype: effect
    passcode: 31305911
    attribute: LIGHT
    race: Fairy
    level: 3
    atk: 300
    def: 500
    nicknames: [marsh, marshy]
    source: https://edisonrul.ing/cards/m/marshmallon.html
    effects:
      - continuous: {survives-battle: true}
      - when: {damage-calculated: self}
        if: [{battling-as: attack-target}, {attack: set}]
        do: {damage: 1000}
  Yomi Ship:
    kind: monster
    subtype: effect
    passcode: 51534754
    attribute: WATER
    race: Aqua
    level: 3
    atk: 800
    def: 1400
    nicknames: yomi
    source: https://edisonrul.ing/cards/y/yomi-ship.html
    effects:
      - when: {destroyed-by-battle: self}
        from: graveyard
        if: {exists: opposing-battler}
        do: {destroy: opposing-battler}
  Legendary Jujitsu Master:
    kind: monster
    subtype: effect
    passcode: 25773409
    attribute: EARTH
    race: Rock
    level: 3
    atk: 1300
    def: 1800
    nicknames: [jujitsu, jujitsu master, ljm]
    source: https://edisonrul.ing/cards/l/legendary-jujitsu-master.html
    effects:
      - when: {battle-ends: self}
        from: [field, graveyard, banished]
        if: [{battling-as: attack-target}, {attack: [defense, set]}]
        do: {to-deck: attacker, place: top}
  Don Zaloog:
    kind: monster
    subtype: effect
    passcode: 76922029
    attribute: DARK
    race: Warrior
    level: 4
    atk: 1400
    def: 1500
    nicknames: zaloog
    source: https://edisonrul.ing/cards/d/don-zaloog.html
    effects:
      - when: {deals-battle-damage: self}
        optional: true
        one-of:
          - {name: discard, do: {discard: {side: opponent, random: true}}}
          - {name: mill, do: {mill: 2, player: opponent}}
  Airknight Parshath:
    kind: monster
    subtype: effect
    passcode: 18036057
    attribute: LIGHT
    race: Fairy
    level: 5
    atk: 1900
    def: 1400
    archetypes: Parshath
    nicknames: [airknight, parshath]
    source: https://edisonrul.ing/cards/a/airknight-parshath.html
    effects:
      - continuous: {piercing: true}
      - {when: {deals-battle-damage: self}, do: {draw: 1}}
  Injection Fairy Lily:
    kind: monster
    subtype: effect
    passcode: 79575620
    attribute: EARTH
    race: Spellcaster
    level: 3
    atk: 400
    def: 1500
    nicknames: lily
    source: https://edisonrul.ing/cards/i/injection-fairy-lily.html
    effects:
      - quick: true
        when: {damage-calculation: self}
        limit: damage-step
        cost: {pay-life: 2000}
        do: {apply: {gain: {atk: 3000}, until: damage-step}}
  Kycoo the Ghost Destroyer:
    kind: monster
    subtype: effect
    passcode: 88240808
    attribute: DARK
    race: Spellcaster
    level: 4
    atk: 1800
    def: 700
    nicknames: kycoo
    source: https://edisonrul.ing/cards/k/kycoo-the-ghost-destroyer.html
    effects:
      - when: {deals-battle-damage: self}
        optional: true
        target: {from: graveyard, side: opponent, kind: monster, count: {max: 2}}
        do: {banish: target}
      - continuous: {player: opponent, cannot: banish, to: {from: graveyard, side: both}}
  Flamvell Firedog:
    kind: monster
    subtype: effect
    passcode: 23297235
    attribute: FIRE
    race: Beast
    level: 4
    atk: 1900
    def: 200
    archetypes: Flamvell
    nicknames: firedog
    source: https://edisonrul.ing/cards/f/flamvell-firedog.html
    effects:
      - when: {destroys-by-battle: self, to: graveyard}
        optional: true
        do: {special-summon: {from: deck, attribute: FIRE, def: {max: 200}, not: {name: Flamvell Firedog}}}
