# Plants and gemini monsters, and their spells.
cards:
  Lonefire Blossom:
    kind: monster
    subtype: effect
    passcode: 48686504
    attribute: FIRE
    race: Plant
    level: 3
    atk: 500
    def: 1400
    nicknames: lonefire
    source: https://edisonrul.ing/cards/l/lonefire-blossom.html
    effects:
      - {limit: turn, cost: {tribute: {race: Plant, face: up}}, do: {special-summon: {from: deck, race: Plant}}}
  Tytannial, Princess of Camellias:
    kind: monster
    subtype: effect
    passcode: 11819616
    attribute: WIND
    race: Plant
    level: 8
    atk: 2800
    def: 2600
    nicknames: [tytannial, tyt]
    source: https://edisonrul.ing/cards/t/tytannial-princess-of-camellias.html
    effects:
      - answers: {targets: {from: field}}
        cost: {tribute: {race: Plant, face: up, doomed: false}}
        do: {negate-activation: true, and: {destroy: answered}}
  Gigaplant:
    kind: monster
    subtype: [gemini, effect]
    passcode: 53257892
    attribute: EARTH
    race: Plant
    level: 6
    atk: 2400
    def: 1200
    nicknames: giga
    source: https://edisonrul.ing/cards/g/gigaplant.html
    gemini: true
    effects:
      - limit: turn
        if: {is: {gemini-status: true}}
        do: {special-summon: {from: [hand, graveyard], race: [Insect, Plant]}}
  Miracle Fertilizer:
    kind: spell
    subtype: continuous
    passcode: 44887817
    nicknames: fertilizer
    source: https://edisonrul.ing/cards/m/miracle-fertilizer.html
    effects:
      - from: field
        limit: turn
        if: {not-done: turn-summon}
        target: {from: graveyard, race: Plant}
        do:
          special-summon: target
          as: revived
          and:
            - apply: {player: you, cannot: [normal-summon, set-fighter], until: turn}
            - later: {when: {leaves-field: revived}, do: {destroy: {of: self, negated: false}}}
  Super Solar Nutrient:
    kind: spell
    subtype: continuous
    passcode: 28529976
    nicknames: [nutrient, ssn, solar nutrient]
    source: https://edisonrul.ing/cards/s/super-solar-nutrient.html
    effects:
      - cost: {tribute: {race: Plant, level: {max: 2}}}
        do:
          special-summon: {from: [hand, deck], race: Plant, level: {max: {level: paid, plus: 3}}}
          as: grown
          and: {bind: grown}
      - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
      - {automatic: true, from: field, when: {leaves-field: host}, do: {destroy: self}}
  Mark of the Rose:
    kind: spell
    subtype: equip
    passcode: 45247637
    nicknames: [mark, motr]
    source: https://edisonrul.ing/cards/m/mark-of-the-rose.html
    effects:
      - if: {room: monsters}
        cost: {banish: {from: graveyard, race: Plant}}
        target: {side: opponent, kind: monster, face: up}
        do: {equip: self, to: target}
      - {if: {is: {not: {noted: given-back}}}, continuous: {to: host, control: you}}
      - {name: give-back, when: {end-phase: you}, from: field, do: {apply: {note: given-back}}}
      - {name: take-again, when: {standby-phase: you}, from: field, do: {apply: {note: {given-back: 0}}}}
  Supervise:
    kind: spell
    subtype: equip
    passcode: 95750695
    source: https://edisonrul.ing/cards/s/supervise.html
    effects:
      - {target: {kind: monster, subtype: gemini}, do: {equip: self, to: target}}
      - continuous: {to: host, gemini-status: true}
      - when: {sent-to-graveyard: self, from: field, was: face-up}
        from: graveyard
        target: {from: graveyard, kind: monster, subtype: normal, summonable: true}
        do: {special-summon: target}
  Gemini Spark:
    kind: spell
    subtype: quick-play
    passcode: 33846209
    nicknames: spark
    source: https://edisonrul.ing/cards/g/gemini-spark.html
    effects:
      - cost: {tribute: {subtype: gemini, level: 4, face: up}}
        target: {from: field}
        do: {destroy: target, and: {draw: 1, required: true}}
