# The Lightsworns and their spells.
cards:
  Lyla, Lightsworn Sorceress:
    kind: monster
    subtype: effect
    passcode: 22624373
    attribute: LIGHT
    race: Spellcaster
    level: 4
    atk: 1700
    def: 200
    archetypes: Lightsworn
    nicknames: lyla
    source: https://edisonrul.ing/cards/l/lyla-lightsworn-sorceress.html
    effects:
      - name: destroy
        if: {is: {position: attack}}
        target: {side: opponent, kind: [spell, trap]}
        do:
          change-position: {of: self, position: attack}
          to: defense
          and:
            - destroy: target
            - apply: {cannot: change-position, until: {end-of: turn, turn: you, count: 2}}
      - &mill-three {name: mill, when: {end-phase: you}, do: {mill: 3, if: {is: {face: up}}}}
  Lumina, Lightsworn Summoner:
    kind: monster
    subtype: effect
    passcode: 95503687
    attribute: LIGHT
    race: Spellcaster
    level: 3
    atk: 1000
    def: 1000
    archetypes: Lightsworn
    nicknames: lumina
    source: https://edisonrul.ing/cards/l/lumina-lightsworn-summoner.html
    effects:
      - name: revive
        limit: turn
        cost: {discard: {count: 1}}
        target: {from: graveyard, archetype: Lightsworn, level: {max: 4}}
        do: {special-summon: target}
      - *mill-three
  Garoth, Lightsworn Warrior:
    kind: monster
    subtype: effect
    passcode: 59019082
    attribute: LIGHT
    race: Warrior
    level: 4
    atk: 1850
    def: 1300
    archetypes: Lightsworn
    nicknames: garoth
    source: https://edisonrul.ing/cards/g/garoth-lightsworn-warrior.html
    effects:
      - when:
          sent-to-graveyard: any
          from: deck
          cause: effect
          by: you
          by-card: {kind: monster, from: monsters, card: {archetype: Lightsworn, not: {same: {name: self}}}}
        do:
          mill: 2
          if: {is: {face: up, yours: true}}
          as: milled
          and: {draw: {count: {of: milled, from: graveyard, kind: monster, archetype: Lightsworn}}}
  Wulf, Lightsworn Beast:
    kind: monster
    subtype: effect
    passcode: 58996430
    attribute: LIGHT
    race: Beast-Warrior
    level: 4
    atk: 2100
    def: 300
    archetypes: Lightsworn
    nicknames: wulf
    source: https://edisonrul.ing/cards/w/wulf-lightsworn-beast.html
    limits: no-normal-summon
    effects:
      - {when: {sent-to-graveyard: self, from: deck}, from: graveyard, do: {special-summon: self}}
  Celestia, Lightsworn Angel:
    kind: monster
    subtype: effect
    passcode: 94381039
    attribute: LIGHT
    race: Fairy
    level: 5
    atk: 2300
    def: 200
    archetypes: Lightsworn
    nicknames: celestia
    source: https://edisonrul.ing/cards/c/celestia-lightsworn-angel.html
    effects:
      - when: {summoned: self, how: tribute}
        if: {exists: {of: materials, archetype: Lightsworn}}
        optional: true
        cost: {mill: 4}
        target: {side: opponent, count: {max: 2}}
        do: {destroy: target}
  Judgment Dragon:
    kind: monster
    subtype: effect
    passcode: 57774843
    attribute: LIGHT
    race: Dragon
    level: 8
    atk: 3000
    def: 2600
    nicknames: jd
    source: https://edisonrul.ing/cards/j/judgment-dragon.html
    limits: [no-normal-summon, no-special-summon]
    effects:
      - procedure: own
        if: {compare: {count: {from: graveyard, kind: monster, archetype: Lightsworn}, distinct: true}, min: 4}
      - {name: destroy, cost: {pay-life: 1000}, do: {destroy: {except: self, count: all}}}
      - {name: mill, when: {end-phase: you}, do: {mill: 4, if: {is: {face: up}}}}
  Charge of the Light Brigade:
    kind: spell
    subtype: normal
    passcode: 94886282
    nicknames: [charge, cotlb]
    source: https://edisonrul.ing/cards/c/charge-of-the-light-brigade.html
    effects:
      - if: {compare: {count: {from: deck}}, min: 4}
        cost: {mill: 3}
        do: {to-hand: {from: deck, archetype: Lightsworn, level: {max: 4}}}
  Solar Recharge:
    kind: spell
    subtype: normal
    passcode: 691925
    nicknames: recharge
    source: https://edisonrul.ing/cards/s/solar-recharge.html
    effects:
      - if: {compare: {count: {from: deck}}, min: 4}
        cost: {discard: {kind: monster, archetype: Lightsworn}}
        do: [{draw: 2}, then, {mill: 2}]
