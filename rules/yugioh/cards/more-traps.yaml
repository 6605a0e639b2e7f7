# Further traps.
cards:
  Deck Devastation Virus:
    kind: trap
    subtype: normal
    passcode: 35027493
    nicknames: [ddv, deck dev, deck devi]
    source: https://edisonrul.ing/cards/d/deck-devastation-virus.html
    effects:
      - cost: {tribute: {attribute: DARK, atk: {min: 2000}}}
        do:
          - destroy: {from: [monsters, hand], side: opponent, kind: monster, not: &strong {atk: {min: 1501}}, hidden: true, count: all}
            required: false
          - later:
              when: {drawn: opponent}
              repeat: true
              until: &three-turns {end-of: turn, turn: opponent, count: 3}
              do: {destroy: {of: subject, kind: monster, not: *strong}}
  Eradicator Epidemic Virus:
    kind: trap
    subtype: normal
    passcode: 54974237
    nicknames: [eev, eradicator]
    source: https://edisonrul.ing/cards/e/eradicator-epidemic-virus.html
    effects:
      - cost: [{tribute: {attribute: DARK, atk: {min: 2500}}}, {declare: [spell, trap], as: kind}]
        do:
          - destroy: {from: [spells, hand], side: opponent, declared-kind: kind, hidden: true, count: all}
            required: false
          - later: {when: {drawn: opponent}, repeat: true, until: *three-turns, do: {destroy: {of: subject, declared-kind: kind}}}
  Trap Dustshoot:
    kind: trap
    subtype: normal
    passcode: 64697231
    nicknames: dustshoot
    source: https://edisonrul.ing/cards/t/trap-dustshoot.html
    effects:
      - if: {compare: {count: {from: hand, side: opponent}}, min: 4}
        do: {to-deck: {from: hand, side: opponent, kind: monster}, required: false}
  Pulling the Rug:
    kind: trap
    subtype: counter
    passcode: 34717238
    nicknames: [rug, ptr]
    source: https://edisonrul.ing/cards/p/pulling-the-rug.html
    effects:
      - {answers: {kind: monster, triggered-by: {summoned: normal}}, do: {negate-activation: true, and: {destroy: answered}}}
  Legacy of Yata-Garasu:
    kind: trap
    subtype: normal
    passcode: 30461781
    nicknames: [legacy, legacy of yata]
    source: https://edisonrul.ing/cards/l/legacy-of-yata-garasu.html
    effects:
      - one-of:
          - {name: one, do: {draw: 1}}
          - {name: two, if: {exists: {side: opponent, subtype: spirit}}, do: {draw: 2}}
  Jar of Greed:
    kind: trap
    subtype: normal
    passcode: 83968380
    nicknames: jog
    source: https://edisonrul.ing/cards/j/jar-of-greed.html
    effects:
      - do: {draw: 1}
  Reckless Greed:
    kind: trap
    subtype: normal
    passcode: 37576645
    nicknames: reckless
    source: https://edisonrul.ing/cards/r/reckless-greed.html
    effects:
      - do: [{draw: 2}, {apply: {player: you, cannot: draw-for-turn, until: {end-of: skipped-draw, turn: you, count: 2}}}]
  Return from the Different Dimension:
    kind: trap
    subtype: normal
    passcode: 27174286
    nicknames: [rftdd, rfdd, return]
    source: https://edisonrul.ing/cards/r/return-from-the-different-dimension.html
    effects:
      - cost: {pay-life: half}
        do:
          special-summon: {from: banished, count: as-many}
          as: returned
          and: {later: {when: end-phase, do: {banish: {of: returned, face: up}}}}
  Trap Hole:
    kind: trap
    subtype: normal
    passcode: 4206964
    archetypes: Trap Hole
    source: https://edisonrul.ing/cards/t/trap-hole.html
    effects:
      - when: {summoned: opponent, how: [normal, flip]}
        target: {of: subject, atk: {min: 1000}}
        do: {destroy: {of: target, atk: {min: 1000}}}
  Karma Cut:
    kind: trap
    subtype: normal
    passcode: 71587526
    nicknames: karma
    source: https://edisonrul.ing/cards/k/karma-cut.html
    effects:
      - cost: {discard: {count: 1}}
        target: {side: opponent, kind: monster, face: up}
        do:
          banish: {of: target, side: opponent, face: up}
          as: cut
          then: {banish: {from: graveyard, side: opponent, same: {name: cut}, count: all}}
  The Transmigration Prophecy:
    kind: trap
    subtype: normal
    passcode: 46652477
    nicknames: [transmigration, prophecy]
    source: https://edisonrul.ing/cards/t/the-transmigration-prophecy.html
    effects:
      - {target: {from: graveyard, side: both, count: 2}, do: {to-deck: target}}
  Needle Ceiling:
    kind: trap
    subtype: normal
    passcode: 38411870
    nicknames: [needle, ceiling]
    source: https://edisonrul.ing/cards/n/needle-ceiling.html
    effects:
      - {if: {compare: {count: {kind: monster}}, min: 4}, do: {destroy: {kind: monster, face: up, count: all}}}
  Mask of Restrict:
    kind: trap
    subtype: continuous
    passcode: 29549364
    nicknames: mask
    source: https://edisonrul.ing/cards/m/mask-of-restrict.html
    effects:
      - continuous: {player: both, cannot: tribute}
  Imperial Iron Wall:
    kind: trap
    subtype: continuous
    passcode: 30459350
    nicknames: [iiw, iron wall]
    source: https://edisonrul.ing/cards/i/imperial-iron-wall.html
    effects:
      - continuous: {player: both, cannot: banish}
  Light-Imprisoning Mirror:
    kind: trap
    subtype: continuous
    passcode: 53341729
    nicknames: [light mirror, lim]
    source: https://edisonrul.ing/cards/l/light-imprisoning-mirror.html
    effects:
      - continuous: {silence: {kind: monster, from: [monsters, graveyard], card: {attribute: LIGHT}}}
  Ultimate Offering:
    kind: trap
    subtype: continuous
    passcode: 80604091
    nicknames: [offering, ulti offering]
    source: https://edisonrul.ing/cards/u/ultimate-offering.html
    effects:
      - name: activate
      - &offer
        name: summon
        if: {any: [[{turn: you}, {during: [main, main2]}], [{turn: opponent}, {during: battle}]]}
        cost: {pay-life: 500}
        do: {normal-summon: {from: [hand, monsters], side: you}}
        on-request: true
      - {<<: *offer, from: field, quick: true, on-request: false}
  Gozen Match:
    kind: trap
    subtype: continuous
    passcode: 53334471
    nicknames: gozen
    source: https://edisonrul.ing/cards/g/gozen-match.html
    effects:
      - continuous:
          - {player: both, only-one: attribute}
          - player: both
            cannot: [normal-summon, flip-summon, special-summon-face-up]
            to: {from: anywhere, unlike-field-after-tributes: attribute}
  Rivalry of Warlords:
    kind: trap
    subtype: continuous
    passcode: 90846359
    nicknames: rivalry
    source: https://edisonrul.ing/cards/r/rivalry-of-warlords.html
    effects:
      - continuous:
          - {player: both, only-one: race}
          - player: both
            cannot: [normal-summon, flip-summon, special-summon-face-up]
            to: {from: anywhere, unlike-field-after-tributes: race}
  DNA Surgery:
    kind: trap
    subtype: continuous
    passcode: 74701381
    nicknames: dna
    source: https://edisonrul.ing/cards/d/dna-surgery.html
    needs-history: which type was declared, and changes none
    effects:
      - cost:
          declare: [Aqua, Beast, Beast-Warrior, Creator God, Cyberse, Dinosaur, Divine-Beast, Dragon, Fairy, Fiend, Fish, Illusion,
            Insect, Machine, Plant, Psychic, Pyro, Reptile, Rock, Sea Serpent, Spellcaster, Thunder, Warrior, Winged Beast, Wyrm, Zombie]
          as: type
        pledge: {apply: {note: {declared: type}}}
      - continuous: {to: {kind: monster, face: up}, becomes: {race: {noted: declared}}}
