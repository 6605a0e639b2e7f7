extends: edison
cards:
  Harbour Lookout:
    kind: monster
    subtype: effect
    attribute: WATER
    race: Warrior
    level: 3
    atk: 1200
    def: 800
    nicknames: [Lookie]
    passcode: 99000001
    effects:
      - when: {destroyed-by-battle: self}
        from: graveyard
        optional: true
        target: {kind: [spell, trap], side: opponent}
        do: {to-hand: target}
  # The next two have the names of printed cards, and are the user's own.
  Hinotama Soul:
    kind: monster
    subtype: effect
    atk: 2100
    def: 100
    level: 4
    effects:
      - {limit: turn, do: {damage: 700}}
  Destiny Draw:
    kind: trap
    subtype: normal
    effects:
      - do: {gain-life: 1234}
