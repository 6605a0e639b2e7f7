# Further spells.
cards:
  Allure of Darkness:
    kind: spell
    subtype: normal
    passcode: 1475311
    nicknames: allure
    source: https://edisonrul.ing/cards/a/allure-of-darkness.html
    effects:
      - if: {may: banish}
        do:
          - draw: 2
          - then
          - banish: {from: hand, attribute: DARK}
            required: false
            else: {send: {from: hand, count: all}, if: {none: {from: hand, attribute: DARK}}}
  Pot of Avarice:
    kind: spell
    subtype: normal
    passcode: 67169062
    nicknames: [avarice, poa]
    source: https://edisonrul.ing/cards/p/pot-of-avarice.html
    effects:
      - target: {from: graveyard, kind: monster, count: 5}
        do:
          to-deck: target
          if: {compare: {count: {of: target, from: graveyard}}, min: 5}
          required: true
          then: {draw: 2, required: true}
  Reinforcement of the Army:
    kind: spell
    subtype: normal
    passcode: 32807846
    nicknames: [rota, reinforcement]
    source: https://edisonrul.ing/cards/r/reinforcement-of-the-army.html
    effects:
      - do: {to-hand: {from: deck, race: Warrior, level: {max: 4}}}
  Upstart Goblin:
    kind: spell
    subtype: normal
    passcode: 70368879
    nicknames: upstart
    source: https://edisonrul.ing/cards/u/upstart-goblin.html
    effects:
      - do: {draw: 1, then: {gain-life: 1000, player: opponent}}
  Burial from a Different Dimension:
    kind: spell
    subtype: quick-play
    passcode: 48976825
    nicknames: [bfadd, burial, burial from dd]
    source: https://edisonrul.ing/cards/b/burial-from-a-different-dimension.html
    effects:
      - {target: {from: banished, side: both, kind: monster, count: {max: 3}}, do: {return-to-graveyard: target}}
  Foolish Burial:
    kind: spell
    subtype: normal
    passcode: 81439173
    nicknames: foolish
    source: https://edisonrul.ing/cards/f/foolish-burial.html
    effects:
      - do: {send: {from: deck, kind: monster}}
  Hidden Armory:
    kind: spell
    subtype: normal
    passcode: 52105192
    source: https://edisonrul.ing/cards/h/hidden-armory.html
    effects:
      - if: {not-done: turn-summon}
        cost: {mill: 1}
        pledge: {apply: {player: you, cannot: [normal-summon, set-fighter], until: turn}}
        do: {to-hand: {from: [deck, graveyard], subtype: equip}}
  Nobleman of Crossout:
    kind: spell
    subtype: normal
    passcode: 71044499
    nicknames: [noc, nobleman, crossout]
    source: https://edisonrul.ing/cards/n/nobleman-of-crossout.html
    effects:
      - target: {kind: monster, face: down}
        do:
          destroy: {of: target, face: down}
          to: banished
          as: crossed-out
          and:
            banish: {from: deck, side: both, same: {name: crossed-out}, count: all}
            if: {exists: {of: crossed-out, subtype: flip}}
  Soul Release:
    kind: spell
    subtype: normal
    passcode: 5758500
    source: https://edisonrul.ing/cards/s/soul-release.html
    effects:
      - {target: {from: graveyard, side: both, count: {max: 5}}, do: {banish: target}}
  Soul Exchange:
    kind: spell
    subtype: normal
    passcode: 68005187
    source: https://edisonrul.ing/cards/s/soul-exchange.html
    effects:
      - during: main
        target: {side: opponent, kind: monster}
        pledge: {apply: {player: you, cannot: battle, until: turn}}
        do: {apply: {to: target, player: you, tribute-as-yours: true, until: turn}}
  Gold Sarcophagus:
    kind: spell
    subtype: normal
    passcode: 75500286
    nicknames: [gold sarc, sarc]
    source: https://edisonrul.ing/cards/g/gold-sarcophagus.html
    effects:
      - do:
          banish: {from: deck}
          as: sealed
          and: {later: {when: {standby-phase: you}, count: 2, do: {to-hand: sealed}}}
  One for One:
    kind: spell
    subtype: normal
    passcode: 2295440
    nicknames: ['141', 1 for 1, 1for1]
    source: https://edisonrul.ing/cards/o/one-for-one.html
    effects:
      - {cost: {send: {from: hand, kind: monster}}, do: {special-summon: {from: [hand, deck], level: 1}}}
  Trade-In:
    kind: spell
    subtype: normal
    passcode: 38120068
    nicknames: trade in
    source: https://edisonrul.ing/cards/t/trade-in.html
    effects:
      - {cost: {discard: {level: 8}}, do: {draw: 2}}
  Cards of Consonance:
    kind: spell
    subtype: normal
    passcode: 39701395
    nicknames: [consonance, coc]
    source: https://edisonrul.ing/cards/c/cards-of-consonance.html
    effects:
      - {cost: {discard: {race: Dragon, subtype: tuner, atk: {max: 1000}}}, do: {draw: 2}}
  Super Rejuvenation:
    kind: spell
    subtype: quick-play
    passcode: 27770341
    nicknames: [rejuv, super rejuv]
    source: https://edisonrul.ing/cards/s/super-rejuvenation.html
    effects:
      - do: {later: {when: end-phase, until: turn, do: {draw: {this-turn: [discarded, tributed], that-were: Dragon}}}}
  D.D.R. - Different Dimension Reincarnation:
    kind: spell
    subtype: equip
    passcode: 9622164
    nicknames: [ddr, d.d.r.]
    source: https://edisonrul.ing/cards/d/ddr-different-dimension-reincarnation.html
    effects:
      - cost: {discard: {count: 1}}
        target: {from: banished, kind: monster}
        do: {special-summon: target, position: attack, as: revived, and: {equip: self, to: revived}}
      - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
  Cold Wave:
    kind: spell
    subtype: normal
    passcode: 60682203
    source: https://edisonrul.ing/cards/c/cold-wave.html
    effects:
      - during: main
        if: phase-start
        do:
          apply:
            player: both
            cannot: [activate, set-card]
            to: {from: anywhere, kind: [spell, trap]}
            until: {end-of: turn, count: 2}
  Fissure:
    kind: spell
    subtype: normal
    passcode: 66788016
    source: https://edisonrul.ing/cards/f/fissure.html
    effects:
      - do: {destroy: {side: opponent, kind: monster, lowest: atk}}
  Creature Swap:
    kind: spell
    subtype: normal
    passcode: 31036355
    nicknames: c swap
    source: https://edisonrul.ing/cards/c/creature-swap.html
    effects:
      - do:
          - {pick: {side: you, kind: monster}, if: {exists: {side: opponent, kind: monster}}, required: true, as: yours}
          - {pick: {side: opponent, kind: monster, chooser: opponent}, if: {exists: yours}, required: true, as: theirs}
          - swap-control: [yours, theirs]
            required: false
            and: {apply: {to: [yours, theirs], cannot: change-position, until: turn, even-face-down: true}}
  Polymerization:
    kind: spell
    subtype: normal
    passcode: 24094653
    nicknames: poly
    source: https://edisonrul.ing/cards/p/polymerization.html
    effects:
      - do: {fusion-summon: {kind: monster}, materials: {from: [hand, monsters]}}
  Super Polymerization:
    kind: spell
    subtype: quick-play
    passcode: 48130397
    nicknames: super poly
    source: https://edisonrul.ing/cards/s/super-polymerization.html
    effects:
      - unanswerable: true
        cost: {discard: {count: 1}}
        do: {fusion-summon: {kind: monster}, materials: {from: monsters, side: both}}
  Future Fusion:
    kind: spell
    subtype: continuous
    passcode: 77565204
    nicknames: fufu
    source: https://edisonrul.ing/cards/f/future-fusion.html
    needs-history: which monster it showed, or how long it has waited
    effects:
      - if: {may: special-summon}
        do:
          send-materials: {kind: monster}
          materials: {from: deck}
          as: foretold
          and:
            later:
              when: {standby-phase: you}
              count: 2
              do:
                special-summon: foretold
                if: {is: {negated: false}}
                as-its-own-way: fusion
                as: fused
                and: {bind: fused}
      - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
      - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
  Black Illusion Ritual:
    kind: spell
    subtype: ritual
    passcode: 41426869
    nicknames: black illusion
    source: https://edisonrul.ing/cards/b/black-illusion-ritual.html
    effects:
      - do: {ritual-summon: {name: Relinquished}}
  Ancient Forest:
    kind: spell
    subtype: field
    passcode: 87624166
    nicknames: forest
    source: https://edisonrul.ing/cards/a/ancient-forest.html
    effects:
      - do: {change-position: {position: defense, count: all}, to: attack, quietly: flip, required: false}
      - when: battle-phase-ends
        from: field
        if: attack-made
        do: {destroy: {kind: monster, attacked-unnegated: true, count: all}}
  Necrovalley:
    kind: spell
    subtype: field
    passcode: 47355498
    nicknames: valley
    source: https://edisonrul.ing/cards/n/necrovalley.html
    effects:
      - continuous:
          - {to: {archetype: Gravekeeper's}, gain: {atk: 500, def: 500}}
          - {player: both, cannot: banish, to: {from: graveyard, side: both}}
          - silence: {targets: {from: graveyard, side: both}}
