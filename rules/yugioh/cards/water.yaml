# Frogs and other WATER monsters, and their spells and traps.
cards:
  Substitoad:
    kind: monster
    subtype: effect
    passcode: 20663556
    attribute: WATER
    race: Aqua
    level: 1
    atk: 100
    def: 2000
    nicknames: [toad, substi]
    source: https://edisonrul.ing/cards/s/substitoad.html
    effects:
      - {cost: {tribute: {kind: monster}}, do: {special-summon: {from: deck, archetype: Frog}}}
      - continuous: {to: {archetype: Frog}, survives-battle: true}
  Swap Frog:
    kind: monster
    subtype: effect
    passcode: 9126351
    attribute: WATER
    race: Aqua
    level: 2
    atk: 1000
    def: 500
    archetypes: Frog
    nicknames: swap
    source: https://edisonrul.ing/cards/s/swap-frog.html
    effects:
      - {procedure: own, cost: {discard: {attribute: WATER, except: self}}}
      - name: send
        when: {summoned: self}
        optional: true
        do: {send: {from: [deck, monsters], side: you, attribute: WATER, race: Aqua, level: {max: 2}}}
      - name: return
        limit: turn
        cost: {to-hand: {side: you, kind: monster}}
        do:
          apply: {player: you, to: {from: hand, archetype: Frog, not: {name: Swap Frog}}, extra-summon: true, until: turn}
  Dupe Frog:
    kind: monster
    subtype: effect
    passcode: 46239604
    attribute: WATER
    race: Aqua
    level: 2
    atk: 100
    def: 2000
    archetypes: Frog
    nicknames: dupe
    source: https://edisonrul.ing/cards/d/dupe-frog.html
    effects:
      - continuous:
          - becomes: {name: Des Frog}
          - {player: opponent, cannot: be-attacked, to: {side: you, kind: monster, except: self}}
      - when: {sent-to-graveyard: self, from: field}
        from: graveyard
        optional: true
        do: {to-hand: {from: [deck, graveyard], archetype: Frog, not: {name: Dupe Frog}}}
  Des Frog:
    kind: monster
    subtype: effect
    passcode: 84451804
    attribute: WATER
    race: Aqua
    level: 5
    atk: 1900
    def: 0
    archetypes: Frog
    source: https://edisonrul.ing/cards/d/des-frog.html
    effects:
      - when: {summoned: self, how: tribute}
        optional: true
        do: {special-summon: {from: [hand, deck], name: Des Frog, count: {max: {count: {from: graveyard, name: T.A.D.P.O.L.E.}}}}}
  Unifrog:
    kind: monster
    subtype: effect
    passcode: 56052205
    attribute: WATER
    race: Aqua
    level: 2
    atk: 400
    def: 400
    archetypes: Frog
    source: https://edisonrul.ing/cards/u/unifrog.html
    effects:
      - continuous: {direct-attack: true}
      - when: {deals-battle-damage: self}
        if: [{attack: direct}, {exists: {side: you, archetype: Frog, not: {name: Unifrog}}}]
        optional: true
        target: {side: opponent, kind: [spell, trap]}
        do: {destroy: target}
  Flip Flop Frog:
    kind: monster
    subtype: effect
    passcode: 81278754
    attribute: WATER
    race: Aqua
    level: 2
    atk: 500
    def: 200
    archetypes: Frog
    nicknames: flip flop
    source: https://edisonrul.ing/cards/f/flip-flop-frog.html
    effects:
      - {name: hide, limit: {per: turn, even-face-down: true}, do: {change-position: self, to: set}}
      - name: return
        when: {flipped: self}
        optional: true
        do: {to-hand: {kind: monster, count: {max: {count: {side: you, archetype: Frog}}}}}
  Fishborg Blaster:
    kind: monster
    subtype: [tuner, effect]
    passcode: 93369354
    attribute: WATER
    race: Fish
    level: 1
    atk: 100
    def: 200
    nicknames: fishborg
    source: https://edisonrul.ing/cards/f/fishborg-blaster.html
    effects:
      - from: graveyard
        if: {exists: {side: you, attribute: WATER, level: {max: 3}}}
        cost: {discard: {count: 1}}
        do: {special-summon: self}
      - {always: true, continuous: {synchro-only: {with: {attribute: WATER}}}}
  Deep Sea Diva:
    kind: monster
    subtype: [tuner, effect]
    passcode: 78868119
    attribute: WATER
    race: Sea Serpent
    level: 2
    atk: 200
    def: 400
    nicknames: diva
    source: https://edisonrul.ing/cards/d/deep-sea-diva.html
    effects:
      - when: {summoned: self, how: normal}
        optional: true
        do: {special-summon: {from: deck, race: Sea Serpent, level: {max: 3}}}
  Spined Gillman:
    kind: monster
    subtype: effect
    passcode: 42463414
    attribute: WATER
    race: Sea Serpent
    level: 3
    atk: 1300
    def: 0
    nicknames: gillman
    source: https://edisonrul.ing/cards/s/spined-gillman.html
    effects:
      - continuous: {to: {side: you, race: [Fish, Sea Serpent, Aqua]}, gain: {atk: 400}}
  Salvage:
    kind: spell
    subtype: normal
    passcode: 96947648
    source: https://edisonrul.ing/cards/s/salvage.html
    effects:
      - {target: {from: graveyard, attribute: WATER, atk: {max: 1500}, count: 2}, do: {to-hand: target}}
  Moray of Greed:
    kind: spell
    subtype: normal
    passcode: 22123627
    nicknames: moray
    source: https://edisonrul.ing/cards/m/moray-of-greed.html
    effects:
      - do: {to-deck: {from: hand, attribute: WATER, count: 2}, then: {draw: 3, required: true}}
  Spiritual Water Art - Aoi:
    kind: trap
    subtype: normal
    passcode: 6540606
    nicknames: aoi
    source: https://edisonrul.ing/cards/s/spiritual-water-art-aoi.html
    effects:
      - {cost: {tribute: {attribute: WATER}}, do: {send: {from: hand, side: opponent}}}
