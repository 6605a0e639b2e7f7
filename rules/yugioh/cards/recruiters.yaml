# Monsters that bring another when they are destroyed by battle.
cards:
  Mystic Tomato:
    kind: monster
    subtype: effect
    passcode: 83011277
    attribute: DARK
    race: Plant
    level: 4
    atk: 1400
    def: 1100
    nicknames: tomato
    source: https://edisonrul.ing/cards/m/mystic-tomato.html
    effects:
      - when: {destroyed-by-battle: self}
        from: graveyard
        optional: true
        do: {special-summon: {from: deck, attribute: DARK, atk: {max: 1500}}, position: attack}
  Giant Rat:
    kind: monster
    subtype: effect
    passcode: 97017120
    attribute: EARTH
    race: Beast
    level: 4
    atk: 1400
    def: 1450
    nicknames: rat
    source: https://edisonrul.ing/cards/g/giant-rat.html
    effects:
      - when: {destroyed-by-battle: self}
        from: graveyard
        optional: true
        do: {special-summon: {from: deck, attribute: EARTH, atk: {max: 1500}}, position: attack}
  Shining Angel:
    kind: monster
    subtype: effect
    passcode: 95956346
    attribute: LIGHT
    race: Fairy
    level: 4
    atk: 1400
    def: 800
    nicknames: shining
    source: https://edisonrul.ing/cards/s/shining-angel.html
    effects:
      - when: {destroyed-by-battle: self}
        from: graveyard
        optional: true
        do: {special-summon: {from: deck, attribute: LIGHT, atk: {max: 1500}}, position: attack}
  Pyramid Turtle:
    kind: monster
    subtype: effect
    passcode: 77044671
    attribute: EARTH
    race: Zombie
    level: 4
    atk: 1200
    def: 1400
    nicknames: [pyramid, turtle]
    source: https://edisonrul.ing/cards/p/pyramid-turtle.html
    effects:
      - when: {destroyed-by-battle: self}
        from: graveyard
        optional: true
        do: {special-summon: {from: deck, race: Zombie, def: {max: 2000}}}
