# Synchro monsters.
cards:
  Red Dragon Archfiend:
    kind: monster
    subtype: [synchro, effect]
    passcode: 70902743
    attribute: DARK
    race: Dragon
    level: 8
    atk: 3000
    def: 2000
    archetypes: [Archfiend, Red Dragon Archfiend]
    nicknames: [rda, red dragon]
    source: https://edisonrul.ing/cards/r/red-dragon-archfiend.html
    synchro: true
    effects:
      - name: sweep
        when: {damage-calculated: self}
        if: [{battling-as: attacker}, {attack: [defense, set]}]
        do: {destroy: {side: opponent, position: defense, count: all}}
      - name: purge
        when: {end-phase: you}
        do: {destroy: {side: you, kind: monster, except: self, attacked: false, count: all}, if: {is: {face: up}}}
  Ally of Justice Catastor:
    kind: monster
    subtype: [synchro, effect]
    passcode: 26593852
    attribute: DARK
    race: Machine
    level: 5
    atk: 2200
    def: 1200
    archetypes: Ally of Justice
    nicknames: [catastor, aoj catastor]
    source: https://edisonrul.ing/cards/a/ally-of-justice-catastor.html
    synchro: true
    effects:
      - when: {battle-begins: self}
        if: {exists: {of: opposing-battler, face: up, attribute: [LIGHT, EARTH, WATER, FIRE, WIND, DIVINE]}}
        do: {destroy: opposing-battler}
  Goyo Guardian:
    kind: monster
    subtype: [synchro, effect]
    passcode: 7391448
    attribute: EARTH
    race: Warrior
    level: 6
    atk: 2800
    def: 2000
    archetypes: Guardian
    nicknames: goyo
    source: https://edisonrul.ing/cards/g/goyo-guardian.html
    synchro: true
    effects:
      - {when: {destroys-by-battle: self, to: graveyard}, optional: true, do: {special-summon: victim, position: defense}}
  Stardust Dragon:
    kind: monster
    subtype: [synchro, effect]
    passcode: 44508094
    attribute: WIND
    race: Dragon
    level: 8
    atk: 2500
    def: 2000
    archetypes: Stardust
    nicknames: [stardust, sdd]
    source: https://edisonrul.ing/cards/s/stardust-dragon.html
    synchro: true
    effects:
      - name: negate
        answers: {destroys: {from: field}}
        cost: {tribute: self}
        do:
          - {negate-activation: true, and: {destroy: answered}}
          - {apply: {to: paid, note: sacrificed, until: turn}, required: false}
      - {name: return, when: end-phase, from: graveyard, if: {is: {noted: sacrificed}}, optional: true, do: {special-summon: self}}
  Black Rose Dragon:
    kind: monster
    subtype: [synchro, effect]
    passcode: 73580471
    attribute: FIRE
    race: Dragon
    level: 7
    atk: 2400
    def: 1800
    archetypes: [Rose, Rose Dragon]
    nicknames: [brd, black rose]
    source: https://edisonrul.ing/cards/b/black-rose-dragon.html
    synchro: true
    effects:
      - {name: destroy, when: {summoned: self, how: synchro}, optional: true, do: {destroy: {count: all}}}
      - name: wither
        limit: turn
        cost: {banish: {from: graveyard, race: Plant}}
        target: {side: opponent, position: defense}
        do: {change-position: target, to: attack, and: {apply: {to: target, fix: {atk: 0}, until: turn}}}
  Brionac, Dragon of the Ice Barrier:
    kind: monster
    subtype: [synchro, effect]
    passcode: 50321796
    attribute: WATER
    race: Sea Serpent
    level: 6
    atk: 2300
    def: 1400
    archetypes: Ice Barrier
    nicknames: [brio, brionac]
    source: https://edisonrul.ing/cards/b/brionac-dragon-of-the-ice-barrier.html
    synchro: true
    effects:
      - cost: {discard: {count: {min: 1}}, to: graveyard}
        target: {count: {count: paid}}
        do: {to-hand: target}
  Colossal Fighter:
    kind: monster
    subtype: [synchro, effect]
    passcode: 23693634
    attribute: DARK
    race: Warrior
    level: 8
    atk: 2800
    def: 1000
    nicknames: colossal
    source: https://edisonrul.ing/cards/c/colossal-fighter.html
    synchro: true
    effects:
      - continuous: {gain: {atk: {count: {from: graveyard, side: both, race: Warrior}, times: 100}}}
      - when: {destroyed-by-battle: self}
        from: graveyard
        optional: true
        target: {from: graveyard, side: both, race: Warrior}
        do: {special-summon: target}
