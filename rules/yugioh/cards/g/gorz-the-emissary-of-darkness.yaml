name: Gorz the Emissary of Darkness
nicknames: gorz
effects:
  - name: summon
    when: {takes-damage: you, by: opponent}
    from: hand
    if: &empty-field {none: {side: you, spent: false}}
    optional: true
    do:
      - special-summon: self
        if: *empty-field
        required: true
        with: {note: {battle-damage: {that-much: battle}, effect-damage: {that-much: effect}}}
  - name: token
    when: {summoned: self}
    if: {is: {noted: battle-damage}}
    do:
      summon-token: Emissary of Darkness Token
      with: {fix: {atk: {noted: battle-damage}, def: {noted: battle-damage}}}
  - name: damage
    when: {summoned: self}
    if: {is: {noted: effect-damage}}
    do: {damage: {noted: effect-damage}}
errata:
  - from: unknown
    erratum: The empty field is needed on activation only.
    revise:
      summon:
        do:
          special-summon: self
          with: {note: {battle-damage: {that-much: battle}, effect-damage: {that-much: effect}}}
