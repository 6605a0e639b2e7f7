name: Falchionβ
effects:
  - when: {destroys-by-battle: self}
    from: [field, graveyard, banished]
    one-of:
      - name: send
        if:
          any:
            - exists: &stocked {from: deck, attribute: LIGHT, race: Machine, atk: {max: 1200}}
            - none: &buried {from: graveyard, attribute: LIGHT, race: Machine, atk: {max: 1200}, summonable: true}
        do: {send: *stocked}
      - {name: revive, if: {exists: *buried}, target: *buried, do: {special-summon: target}}
