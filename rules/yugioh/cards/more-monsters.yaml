# Further effect monsters.
cards:
  Blackwing - Vayu the Emblem of Honor:
    kind: monster
    subtype: [tuner, effect]
    passcode: 72714392
    attribute: DARK
    race: Winged Beast
    level: 1
    atk: 800
    def: 0
    archetypes: Blackwing
    nicknames: vayu
    source: https://edisonrul.ing/cards/b/blackwing-vayu-the-emblem-of-honor.html
    effects:
      - continuous: {cannot: be-material}
      - from: graveyard
        target: {from: graveyard, kind: monster, archetype: Blackwing, not: {subtype: tuner}}
        do:
          banish: [self, target]
          if: [{exists: self}, {exists: target}]
          required: true
          and:
            special-summon: {from: extra, archetype: Blackwing, level: {level: target, plus: 1}}
            with: {negated: true}
            required: true
  Fossil Dyna Pachycephalo:
    kind: monster
    subtype: effect
    passcode: 42009836
    attribute: EARTH
    race: Rock
    level: 4
    atk: 1200
    def: 1300
    nicknames: [dyna, fossil dyna]
    source: https://edisonrul.ing/cards/f/fossil-dyna-pachycephalo.html
    effects:
      - continuous: {player: both, cannot: special-summon}
      - {when: {flipped: self}, do: {destroy: {kind: monster, summoned: special, count: all}}}
  Vanity's Fiend:
    kind: monster
    subtype: effect
    passcode: 47084486
    attribute: DARK
    race: Fiend
    level: 6
    atk: 2400
    def: 1200
    nicknames: [vanity, vanity's]
    source: https://edisonrul.ing/cards/v/vanitys-fiend.html
    limits: no-special-summon
    effects:
      - continuous: {player: both, cannot: special-summon}
  Consecrated Light:
    kind: monster
    subtype: effect
    passcode: 2980764
    attribute: LIGHT
    race: Fairy
    level: 1
    atk: 0
    def: 0
    nicknames: [consecrated, con light]
    source: https://edisonrul.ing/cards/c/consecrated-light.html
    effects:
      - continuous:
          - {survives-battle: {attribute: DARK}, no-battle-damage: {attribute: DARK}}
          - {to: {attribute: DARK}, cannot: declare-attack}
      - if: {is: {being-tributed: false}}
        continuous: {player: both, cannot: [normal-summon, special-summon], to: {from: anywhere, attribute: DARK, hidden: true}}
  Dark Grepher:
    kind: monster
    subtype: effect
    passcode: 14536035
    attribute: DARK
    race: Warrior
    level: 4
    atk: 1700
    def: 1600
    nicknames: grepher
    source: https://edisonrul.ing/cards/d/dark-grepher.html
    effects:
      - {procedure: own, cost: {discard: {attribute: DARK, level: {min: 5}}}}
      - {limit: turn, cost: {discard: {attribute: DARK}}, do: {send: {from: deck, attribute: DARK}}}
  Armageddon Knight:
    kind: monster
    subtype: effect
    passcode: 28985331
    attribute: DARK
    race: Warrior
    level: 4
    atk: 1400
    def: 1200
    nicknames: [arma, armageddon, arma knight]
    source: https://edisonrul.ing/cards/a/armageddon-knight.html
    effects:
      - {when: {summoned: self}, optional: true, do: {send: {from: deck, attribute: DARK}}}
  Plaguespreader Zombie:
    kind: monster
    subtype: [tuner, effect]
    passcode: 33420078
    attribute: DARK
    race: Zombie
    level: 2
    atk: 400
    def: 200
    nicknames: [plague, psz, plaguespreader]
    source: https://edisonrul.ing/cards/p/plaguespreader-zombie.html
    effects:
      - from: graveyard
        cost: {to-deck: {from: hand}, place: top}
        do: {special-summon: self, with: {banish-on-leaving: true}}
  Chaos Sorcerer:
    kind: monster
    subtype: effect
    passcode: 9596126
    attribute: DARK
    race: Spellcaster
    level: 6
    atk: 2300
    def: 2000
    nicknames: [sorc, chaos sorc, sorcerer]
    source: https://edisonrul.ing/cards/c/chaos-sorcerer.html
    limits: [no-normal-summon, own-way-first]
    effects:
      - procedure: own
        cost: [{banish: {from: graveyard, attribute: LIGHT}}, {banish: {from: graveyard, attribute: DARK}}]
      - limit: turn
        if: {is: {attacked: false}}
        target: {kind: monster, face: up}
        pledge: {apply: {cannot: attack, until: turn}}
        do: {banish: {of: target, face: up}}
  Debris Dragon:
    kind: monster
    subtype: [tuner, effect]
    passcode: 14943837
    attribute: WIND
    race: Dragon
    level: 4
    atk: 1000
    def: 2000
    nicknames: debris
    source: https://edisonrul.ing/cards/d/debris-dragon.html
    effects:
      - {always: true, continuous: {synchro-only: {for: {race: Dragon}, with: {not: {level: 4}}}}}
      - when: {summoned: self, how: normal}
        optional: true
        target: {from: graveyard, atk: {max: 500}}
        do: {special-summon: target, position: attack, with: {negated: true}}
  Junk Synchron:
    kind: monster
    subtype: [tuner, effect]
    passcode: 63977008
    attribute: DARK
    race: Warrior
    level: 3
    atk: 1300
    def: 500
    archetypes: [Synchron, Junk]
    source: https://edisonrul.ing/cards/j/junk-synchron.html
    effects:
      - when: {summoned: self, how: normal}
        optional: true
        target: {from: graveyard, level: {max: 2}}
        do: {special-summon: target, position: defense, with: {negated: true}}
  Rescue Cat:
    kind: monster
    subtype: effect
    passcode: 14878871
    attribute: EARTH
    race: Beast
    level: 4
    atk: 300
    def: 100
    nicknames: cat
    source: https://edisonrul.ing/cards/r/rescue-cat.html
    effects:
      - cost: {send: self}
        do:
          special-summon: {from: deck, race: Beast, level: {max: 3}, count: 2}
          as: beasts
          and: {later: {when: end-phase, do: {destroy: {of: beasts, face: up}}}}
  X-Saber Airbellum:
    kind: monster
    subtype: [tuner, effect]
    passcode: 90508760
    attribute: EARTH
    race: Beast
    level: 3
    atk: 1600
    def: 200
    archetypes: X-Saber
    nicknames: airbellum
    source: https://edisonrul.ing/cards/x/x-saber-airbellum.html
    effects:
      - {when: {deals-battle-damage: self}, if: {attack: direct}, do: {discard: {side: opponent, random: true}}}
  Thestalos the Firestorm Monarch:
    kind: monster
    subtype: effect
    passcode: 26205777
    attribute: FIRE
    race: Pyro
    level: 6
    atk: 2400
    def: 1000
    nicknames: thestalos
    source: https://edisonrul.ing/cards/t/thestalos-the-firestorm-monarch.html
    effects:
      - when: {summoned: self, how: tribute}
        do:
          discard: {side: opponent, random: true}
          as: lost
          and: {damage: {level: {of: lost, from: graveyard}, times: 100}}
  Blue-Eyes White Dragon:
    kind: monster
    subtype: normal
    passcode: 89631139
    attribute: LIGHT
    race: Dragon
    level: 8
    atk: 3000
    def: 2500
    archetypes: Blue-Eyes
    nicknames: [bewd, blue-eyes, blue eyes]
    source: https://edisonrul.ing/cards/b/blue-eyes-white-dragon.html
  The White Stone of Legend:
    kind: monster
    subtype: [tuner, effect]
    passcode: 79814787
    attribute: LIGHT
    race: Dragon
    level: 1
    atk: 300
    def: 250
    nicknames: [white stone, wsol]
    source: https://edisonrul.ing/cards/t/the-white-stone-of-legend.html
    effects:
      - {when: {sent-to-graveyard: self}, from: graveyard, do: {to-hand: {from: deck, name: Blue-Eyes White Dragon}}}
  Red-Eyes Darkness Metal Dragon:
    kind: monster
    subtype: effect
    passcode: 88264978
    attribute: DARK
    race: Dragon
    level: 10
    atk: 2800
    def: 2400
    archetypes: Red-Eyes
    nicknames: [redmd, red md, darkness metal]
    source: https://edisonrul.ing/cards/r/red-eyes-darkness-metal-dragon.html
    effects:
      - {procedure: own, cost: {banish: {side: you, race: Dragon, face: up}}}
      - {limit: turn, do: {special-summon: {from: [hand, graveyard], race: Dragon, not: {same: {name: self}}}}}
  Light and Darkness Dragon:
    kind: monster
    subtype: effect
    passcode: 47297616
    attribute: LIGHT
    race: Dragon
    level: 8
    atk: 2800
    def: 2400
    nicknames: [ladd, lad]
    source: https://edisonrul.ing/cards/l/light-and-darkness-dragon.html
    limits: no-special-summon
    effects:
      - continuous: {also: {attribute: DARK}}
      - name: negate
        answers: [{card-activation: true}, {kind: monster}]
        mandatory: true
        limit: chain
        do:
          negate-activation: true
          if: {is: {atk: {min: 500}, def: {min: 500}, doomed: false}}
          and: {apply: {gain: {atk: -500, def: -500}}}
      - name: revive
        when: {sent-to-graveyard: self, how: destroyed}
        from: graveyard
        target: {from: graveyard, summonable: true}
        do: [{destroy: {side: you, count: all}}, then, {special-summon: target}]
  Relinquished:
    kind: monster
    subtype: [ritual, effect]
    passcode: 64631466
    attribute: DARK
    race: Spellcaster
    level: 1
    atk: 0
    def: 0
    source: https://edisonrul.ing/cards/r/relinquished.html
    effects:
      - limit: turn
        if: {none: &captive {attached-to: self, noted: absorbed}}
        target: {side: opponent, kind: monster}
        do: {equip: {of: target, side: opponent}, to: self, as: captive, and: {apply: {to: captive, note: absorbed}}}
      - if: {exists: *captive}
        continuous:
          fix: {atk: {atk: *captive, value: printed}, def: {def: *captive, value: printed}}
          substitute: {with: *captive, cause: battle}
      - {automatic: true, always: true, if: [{is: {negated: true}}, {exists: *captive}], do: {destroy: {<<: *captive, count: all}}}
      - automatic: true
        when: {destroyed: any, cause: substitute, by-card: {card: {same: {name: self}, yours: true}}}
        do: {damage: {battle-damage: you}}
