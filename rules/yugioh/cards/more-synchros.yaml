# Further synchro monsters.
cards:
  Blackwing Armed Wing:
    kind: monster
    subtype: [synchro, effect]
    passcode: 76913983
    attribute: DARK
    race: Winged Beast
    level: 6
    atk: 2300
    def: 1000
    archetypes: Blackwing
    nicknames: armed wing
    source: https://edisonrul.ing/cards/b/blackwing-armed-wing.html
    synchro: {tuner: {archetype: Blackwing}}
    effects:
      - if: [{during: damage-step}, {battling-as: attacker}, {exists: {of: attack-target, position: defense}}]
        continuous: {gain: {atk: 500}}
      - continuous: {piercing: true}
  Blackwing - Silverwind the Ascendant:
    kind: monster
    subtype: [synchro, effect]
    passcode: 33236860
    attribute: DARK
    race: Winged Beast
    level: 8
    atk: 2800
    def: 2000
    archetypes: Blackwing
    nicknames: silverwind
    source: https://edisonrul.ing/cards/b/blackwing-silverwind-the-ascendant.html
    synchro: {tuner: {archetype: Blackwing}, min: 2}
    effects:
      - when: {summoned: self, how: synchro}
        if: {not-done: battle}
        optional: true
        target: {def: &below {max: {atk: self, plus: -1}}, count: {max: 2}}
        pledge: {apply: {player: you, cannot: battle, until: turn}}
        do: {destroy: {of: target, def: *below}, if: {is: {face: up}}}
      - {if: {turn: opponent}, continuous: {to: {side: you, archetype: Blackwing}, survives-one-battle: true}}
  Armory Arm:
    kind: monster
    subtype: [synchro, effect]
    passcode: 29071332
    attribute: LIGHT
    race: Machine
    level: 4
    atk: 1800
    def: 1200
    nicknames: arm
    source: https://edisonrul.ing/cards/a/armory-arm.html
    synchro: true
    effects:
      - name: equip
        limit: turn
        if: &unmoved {is: {not: {noted: moved}}}
        target: {kind: monster, face: up, except: self}
        do:
          equip: {of: self, face: up}
          to: target
          as: arm
          and: [{apply: {to: arm, note: armed}}, {apply: {to: arm, note: moved, until: turn}}]
      - name: unequip
        from: spells
        limit: turn
        if: [*unmoved, &armed {is: {noted: armed}}]
        do: {special-summon: self, position: attack, with: {note: moved, until: turn}}
      - {from: spells, if: *armed, continuous: {to: host, gain: {atk: 1000}}}
      - name: damage
        when: {destroys-by-battle: host, to: graveyard}
        from: spells
        if: *armed
        do: {damage: last-strength, if: {exists: self}}
  Thought Ruler Archfiend:
    kind: monster
    subtype: [synchro, effect]
    passcode: 70780151
    attribute: DARK
    race: Psychic
    level: 8
    atk: 2700
    def: 2300
    archetypes: Archfiend
    nicknames: [thought ruler, tra]
    source: https://edisonrul.ing/cards/t/thought-ruler-archfiend.html
    synchro: true
    effects:
      - {name: gain-life, when: {destroys-by-battle: self, to: graveyard}, do: {gain-life: {atk: victim, value: printed}}}
      - name: negate
        answers: {card-activation: true, targets: {from: anywhere, side: both, race: Psychic, only: true}}
        cost: {pay-life: 1000}
        do: {negate-activation: true, and: {destroy: answered}}
  Dark End Dragon:
    kind: monster
    subtype: [synchro, effect]
    passcode: 88643579
    attribute: DARK
    race: Dragon
    level: 8
    atk: 2600
    def: 2100
    nicknames: [dark end, ded]
    source: https://edisonrul.ing/cards/d/dark-end-dragon.html
    synchro: {others: {attribute: DARK}}
    effects:
      - limit: turn
        target: {side: opponent, kind: monster}
        do:
          apply: {to: {of: self, atk: {min: 500}, def: {min: 500}}, gain: {atk: -500, def: -500}}
          and: {send: {of: target, side: opponent}}
  Magical Android:
    kind: monster
    subtype: [synchro, effect]
    passcode: 43385557
    attribute: LIGHT
    race: Psychic
    level: 5
    atk: 2400
    def: 1700
    nicknames: android
    source: https://edisonrul.ing/cards/m/magical-android.html
    synchro: true
    effects:
      - {when: {end-phase: you}, do: {gain-life: {count: {side: you, race: Psychic}, times: 600}}}
  Mist Wurm:
    kind: monster
    subtype: [synchro, effect]
    passcode: 27315304
    attribute: WIND
    race: Thunder
    level: 9
    atk: 2500
    def: 1500
    nicknames: wurm
    source: https://edisonrul.ing/cards/m/mist-wurm.html
    synchro: {min: 2}
    effects:
      - {when: {summoned: self, how: synchro}, target: {side: opponent, spent: false, count: {max: 3}}, do: {to-hand: target}}
  Flamvell Uruquizas:
    kind: monster
    subtype: [synchro, effect]
    passcode: 53714009
    attribute: FIRE
    race: Pyro
    level: 6
    atk: 2100
    def: 400
    archetypes: Flamvell
    nicknames: [uruquizas, uru]
    source: https://edisonrul.ing/cards/f/flamvell-uruquizas.html
    synchro: true
    effects:
      - continuous: {piercing: true}
      - {when: {deals-battle-damage: self}, do: {apply: {gain: {atk: 300}}}}
  XX-Saber Gottoms:
    kind: monster
    subtype: [synchro, effect]
    passcode: 52352005
    attribute: EARTH
    race: Beast-Warrior
    level: 9
    atk: 3100
    def: 2600
    archetypes: X-Saber
    nicknames: gottoms
    source: https://edisonrul.ing/cards/x/xx-saber-gottoms.html
    synchro: {others: {attribute: EARTH}, more-tuners: true}
    effects:
      - {cost: {tribute: {archetype: X-Saber}}, do: {discard: {side: opponent, random: true}}}
  Power Tool Dragon:
    kind: monster
    subtype: [synchro, effect]
    passcode: 2403771
    attribute: EARTH
    race: Machine
    level: 7
    atk: 2300
    def: 2500
    nicknames: [ptd, power tool]
    source: https://edisonrul.ing/cards/p/power-tool-dragon.html
    synchro: true
    effects:
      - limit: turn
        do:
          pick: {from: deck, subtype: equip, searchable: true, count: 3}
          as: shown
          and: {to-hand: {of: shown, count: 1, random: true}}
      - continuous: {substitute: {with: {attached-to: self, equipped: true}, optional: true}}
  Tempest Magician:
    kind: monster
    subtype: [synchro, effect]
    passcode: 63101919
    attribute: DARK
    race: Spellcaster
    level: 6
    atk: 2200
    def: 1400
    nicknames: tempest
    source: https://edisonrul.ing/cards/t/tempest-magician.html
    synchro: {others: {race: Spellcaster}}
    counter: spell
    effects:
      - {name: first-counter, when: {summoned: self, how: synchro}, do: {add-counter: spell}}
      - name: more-counters
        limit: turn
        cost: {discard: {count: {min: 1}}}
        do: {do: {add-counter: spell, on: {side: you, kind: monster}}, times: {count: paid}}
      - name: damage
        cost: {remove-counter: spell, count: all, on: {counters: spell, count: all}}
        do: {damage: {number: removed, times: 500}}
  Ancient Fairy Dragon:
    kind: monster
    subtype: [synchro, effect]
    passcode: 25862681
    attribute: LIGHT
    race: Dragon
    level: 7
    atk: 2100
    def: 3000
    nicknames: [afd, ancient fairy]
    source: https://edisonrul.ing/cards/a/ancient-fairy-dragon.html
    synchro: true
    effects:
      - name: summon
        during: main
        limit: turn
        pledge: {apply: {player: you, cannot: battle, until: turn}}
        do: {special-summon: {from: hand, level: {max: 4}}}
      - name: destroy
        limit: turn
        do:
          destroy: {subtype: field, hidden: true, count: all}
          and: {gain-life: 1000, then: {to-hand: {from: deck, subtype: field}, optional: true}}
  Black Brutdrago:
    kind: monster
    subtype: [synchro, effect]
    passcode: 96029574
    attribute: FIRE
    race: Dragon
    level: 8
    atk: 3000
    def: 2600
    nicknames: brutdrago
    source: https://edisonrul.ing/cards/b/black-brutdrago.html
    synchro: {others: {subtype: gemini}}
    effects:
      - name: destroy
        limit: turn
        cost: {send: {from: hand, subtype: gemini}}
        target: {side: opponent, kind: [spell, trap]}
        do: {destroy: target}
      - name: revive
        when: {sent-to-graveyard: self, how: destroyed}
        from: graveyard
        optional: true
        target: {from: graveyard, subtype: gemini}
        do: {special-summon: target, with: {gemini-status: true}}
  Gaia Knight, the Force of Earth:
    kind: monster
    subtype: [synchro, non-effect]
    passcode: 97204936
    attribute: EARTH
    race: Warrior
    level: 6
    atk: 2600
    def: 800
    nicknames: gaia knight
    source: https://edisonrul.ing/cards/g/gaia-knight-the-force-of-earth.html
    synchro: true
  Junk Warrior:
    kind: monster
    subtype: [synchro, effect]
    passcode: 60800381
    attribute: DARK
    race: Warrior
    level: 5
    atk: 2300
    def: 1300
    archetypes: Junk
    source: https://edisonrul.ing/cards/j/junk-warrior.html
    synchro: {tuner: {name: Junk Synchron}}
    effects:
      - {when: {summoned: self, how: synchro}, do: {apply: {gain: {atk: {atk: {side: you, level: {max: 2}}}}}}}
  Iron Chain Dragon:
    kind: monster
    subtype: [synchro, effect]
    passcode: 19974580
    attribute: EARTH
    race: Dragon
    level: 6
    atk: 2500
    def: 1300
    archetypes: Iron Chain
    nicknames: iron chain
    source: https://edisonrul.ing/cards/i/iron-chain-dragon.html
    synchro: true
    effects:
      - name: gain
        do:
          banish: {from: graveyard, kind: monster, archetype: Iron Chain, count: all}
          if: {is: {face: up}}
          required: true
          as: links
          and: {apply: {gain: {atk: {count: links, times: 200}}, until: turn}}
      - {name: mill, when: {deals-battle-damage: self}, do: {mill: 3, player: opponent}}
