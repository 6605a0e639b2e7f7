# Machines.
cards:
  Chimeratech Fortress Dragon:
    kind: monster
    subtype: [fusion, effect]
    passcode: 79229522
    attribute: DARK
    race: Machine
    level: 8
    atk: 0
    def: 0
    nicknames: [chimeratech, chimeratech fortress, cfd]
    source: https://edisonrul.ing/cards/c/chimeratech-fortress-dragon.html
    fusion: [{name: Cyber Dragon}, {race: Machine, count: {min: 1}}]
    effects:
      - {procedure: contact, from: extra, cost: {contact-materials: send}, with: {original: {atk: {count: paid, times: 1000}}}}
      - {from: anywhere, always: true, continuous: {cannot: be-fusion-material}}
  Machina Gearframe:
    kind: monster
    subtype: [union, effect]
    passcode: 42940404
    attribute: EARTH
    race: Machine
    level: 4
    atk: 1800
    def: 0
    archetypes: Machina
    nicknames: gearframe
    source: https://edisonrul.ing/cards/m/machina-gearframe.html
    effects:
      - name: search
        when: {summoned: self, how: normal}
        optional: true
        do: {to-hand: {from: deck, kind: monster, archetype: Machina, not: {name: Machina Gearframe}}}
      - name: equip
        limit: turn
        if: &unmoved {is: {not: {noted: moved}}}
        target: {side: you, race: Machine, except: self, not: {equipped-with: {subtype: union, noted: united}}}
        do:
          equip: {of: self, face: up}
          to: {of: target, race: Machine}
          as: union
          and: [{apply: {to: union, note: united}}, {apply: {to: union, note: moved, until: turn}}]
      - name: unequip
        from: spells
        limit: turn
        if: [*unmoved, {is: {noted: united}}]
        do: {special-summon: self, position: attack, with: {note: moved, until: turn}}
      - {from: spells, if: {is: {noted: united}}, continuous: {to: host, substitute: {with: self}}}
  Machina Fortress:
    kind: monster
    subtype: effect
    passcode: 5556499
    attribute: EARTH
    race: Machine
    level: 7
    atk: 2500
    def: 1600
    archetypes: Machina
    nicknames: fortress
    source: https://edisonrul.ing/cards/m/machina-fortress.html
    effects:
      - procedure: own
        from: [hand, graveyard]
        cost: {discard: {race: Machine, any: [{except: self}, {sendable: true}], count: {min: 1}, total: {level: 8, at-least: true}}}
      - {when: {destroyed-by-battle: self}, from: graveyard, target: {side: opponent}, do: {destroy: target}}
      - automatic: true
        when: {targeted-by-resolving: self, by: opponent, by-card: {kind: monster}}
        do: {discard: {side: opponent}}
  Machina Force:
    kind: monster
    subtype: effect
    passcode: 58054262
    attribute: EARTH
    race: Machine
    level: 10
    atk: 4600
    def: 4100
    archetypes: Machina
    source: https://edisonrul.ing/cards/m/machina-force.html
    limits: [no-normal-summon, no-special-summon]
    effects:
      - continuous: {attack-cost: {pay-life: 1000}}
      - if: {compare: {count: &three {from: graveyard, name: [Machina Soldier, Machina Sniper, Machina Defender]}, distinct: true}, min: 3}
        cost: {send: self}
        target: {<<: *three, count: 3}
        do: {special-summon: target, if: {compare: {count: {of: target, from: graveyard}, distinct: true}, min: 3}, required: true}
  UFO Turtle:
    kind: monster
    subtype: effect
    passcode: 60806437
    attribute: FIRE
    race: Machine
    level: 4
    atk: 1400
    def: 1200
    source: https://edisonrul.ing/cards/u/ufo-turtle.html
    effects:
      - when: {destroyed-by-battle: self}
        from: graveyard
        optional: true
        do: {special-summon: {from: deck, attribute: FIRE, atk: {max: 1500}}, position: attack}
  System Down:
    kind: spell
    subtype: normal
    passcode: 18895832
    source: https://edisonrul.ing/cards/s/system-down.html
    effects:
      - cost: {pay-life: 1000}
        do: {banish: {from: [monsters, graveyard], side: opponent, race: Machine, count: all}}
