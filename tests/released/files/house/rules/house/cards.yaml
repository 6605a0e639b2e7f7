# A new name adds a card. Under the name of a known one, the keys given are an erratum.
cards:
  Signal Archer:
    kind: monster
    subtype: effect
    atk: 800
    def: 800
    level: 1
    effects:
      - limit: turn
        do: {damage: 400}
