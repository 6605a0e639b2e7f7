# Normal and continuous traps.
cards:
  Mirror Force:
    kind: trap
    subtype: normal
    passcode: 44095762
    nicknames: [mirror, mf, mforce, m force]
    source: https://edisonrul.ing/cards/m/mirror-force.html
    effects:
      - {when: {attack-declared: opponent}, do: {destroy: {side: opponent, position: attack, count: all}}}
  Sakuretsu Armor:
    kind: trap
    subtype: normal
    passcode: 56120475
    nicknames: [saku, sakuretsu]
    source: https://edisonrul.ing/cards/s/sakuretsu-armor.html
    effects:
      - when: {attack-declared: opponent}
        target: attacker
        do: {destroy: target, if: {exists: {of: target, attacking: true}}}
  Dimensional Prison:
    kind: trap
    subtype: normal
    passcode: 70342110
    nicknames: [d prison, d-prison, d.prison, dprison, prison]
    source: https://edisonrul.ing/cards/d/dimensional-prison.html
    effects:
      - when: {attack-declared: opponent}
        target: attacker
        do: {banish: target, if: {exists: {of: target, attacking: true}}, required: true}
  Magic Cylinder:
    kind: trap
    subtype: normal
    passcode: 62279055
    nicknames: cylinder
    source: https://edisonrul.ing/cards/m/magic-cylinder.html
    effects:
      - when: {attack-declared: opponent}
        target: attacker
        do: {negate-attack: true, and: {damage: {atk: target}}}
  Treacherous Trap Hole:
    kind: trap
    subtype: normal
    passcode: 99590524
    archetypes: Trap Hole
    nicknames: [tth, treacherous]
    source: https://edisonrul.ing/cards/t/treacherous-trap-hole.html
    effects:
      - {if: {none: {from: graveyard, kind: trap}}, target: {kind: monster, count: 2}, do: {destroy: target}}
  Waboku:
    kind: trap
    subtype: normal
    passcode: 12607053
    source: https://edisonrul.ing/cards/w/waboku.html
    effects:
      - do: {apply: {player: you, no-battle-damage: true, survives-battle: true, until: turn}}
  Threatening Roar:
    kind: trap
    subtype: normal
    passcode: 36361633
    nicknames: [t-roar, t roar, troar, roar]
    source: https://edisonrul.ing/cards/t/threatening-roar.html
    effects:
      - turn: opponent
        during: [draw, standby, main, battle]
        do: {apply: {player: opponent, cannot: declare-attack, until: turn}}
  Bottomless Trap Hole:
    kind: trap
    subtype: normal
    passcode: 29401950
    archetypes: Trap Hole
    nicknames: [bth, bottomless]
    source: https://edisonrul.ing/cards/b/bottomless-trap-hole.html
    effects:
      - when: {summoned: opponent}
        do: {destroy: {of: subject, atk: {min: 1500}, kind: monster}, to: banished}
  Torrential Tribute:
    kind: trap
    subtype: normal
    passcode: 53582587
    nicknames: [torrential, tt]
    source: https://edisonrul.ing/cards/t/torrential-tribute.html
    effects:
      - {when: summoned, do: {destroy: {kind: monster, count: all}}}
  Compulsory Evacuation Device:
    kind: trap
    subtype: normal
    passcode: 94192409
    nicknames: [compulse, compulsory, ced]
    source: https://edisonrul.ing/cards/c/compulsory-evacuation-device.html
    effects:
      - {target: {kind: monster}, do: {to-hand: target}}
  Dust Tornado:
    kind: trap
    subtype: normal
    passcode: 60082869
    nicknames: dust
    source: https://edisonrul.ing/cards/d/dust-tornado.html
    effects:
      - target: {side: opponent, kind: [spell, trap]}
        do: {destroy: target, then: {set-card: {kind: [spell, trap]}, optional: true}}
  Icarus Attack:
    kind: trap
    subtype: normal
    passcode: 53567095
    nicknames: icarus
    source: https://edisonrul.ing/cards/i/icarus-attack.html
    effects:
      - {cost: {tribute: {race: Winged Beast}}, target: {count: 2}, do: {destroy: target}}
  Raigeki Break:
    kind: trap
    subtype: normal
    passcode: 4178474
    nicknames: [r break, geki break]
    source: https://edisonrul.ing/cards/r/raigeki-break.html
    effects:
      - {cost: {discard: {count: 1}}, target: {from: field}, do: {destroy: target}}
  Phoenix Wing Wind Blast:
    kind: trap
    subtype: normal
    passcode: 63356631
    nicknames: [pwwb, wing blast, wind blast, phoenix wing]
    source: https://edisonrul.ing/cards/p/phoenix-wing-wind-blast.html
    effects:
      - {cost: {discard: {count: 1}}, target: {side: opponent}, do: {to-deck: {of: target, side: opponent}, place: top}}
  Trap Stun:
    kind: trap
    subtype: normal
    passcode: 59616123
    nicknames: stun
    source: https://edisonrul.ing/cards/t/trap-stun.html
    effects:
      - do:
          - apply: {to: {kind: trap, except: self}, negated: true, until: turn}
          - apply: {silence: {kind: trap, from: field}, until: turn}
  Starlight Road:
    kind: trap
    subtype: normal
    passcode: 58120309
    nicknames: [slr, road]
    source: https://edisonrul.ing/cards/s/starlight-road.html
    effects:
      - answers: {destroys: {side: you, count: 2}}
        do:
          negate-effect: true
          and: {destroy: answered, then: {special-summon: {from: extra, name: Stardust Dragon}, optional: true}}
  Skill Drain:
    kind: trap
    subtype: continuous
    passcode: 82732705
    nicknames: drain
    source: https://edisonrul.ing/cards/s/skill-drain.html
    effects:
      - cost: {pay-life: 1000}
      - continuous: {to: {kind: monster, face: up}, negated: true}
  Call of the Haunted:
    kind: trap
    subtype: continuous
    passcode: 97077563
    nicknames: [coth, call]
    source: https://edisonrul.ing/cards/c/call-of-the-haunted.html
    effects:
      - target: {from: graveyard, kind: monster}
        do: {special-summon: target, position: attack, as: revived, and: {bind: revived}}
      - {automatic: true, from: field, when: {leaves-field: self}, do: {destroy: host}}
      - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
  Royal Decree:
    kind: trap
    subtype: continuous
    passcode: 51452091
    nicknames: decree
    source: https://edisonrul.ing/cards/r/royal-decree.html
    effects:
      - continuous:
          - {to: {kind: trap, except: self}, negated: true}
          - silence: {kind: trap, from: field, other: true}
  Royal Oppression:
    kind: trap
    subtype: continuous
    passcode: 93016201
    nicknames: oppression
    source: https://edisonrul.ing/cards/r/royal-oppression.html
    effects:
      - name: activate
      - &against-summon
        name: summon
        when: {summoning: any, how: special}
        cost: {pay-life: 800}
        do: {negate-summon: true, and: {destroy: subject}}
      - &against-effect
        name: effect
        answers: {could: [special-summon, fusion-summon, ritual-summon]}
        cost: {pay-life: 800}
        do: {negate-effect: true, and: {destroy: answered}}
      - {<<: *against-summon, from: field, quick: true, either-player: true}
      - {<<: *against-effect, from: field, quick: true, either-player: true}
  Macro Cosmos:
    kind: trap
    subtype: continuous
    passcode: 30241314
    nicknames: macro
    source: https://edisonrul.ing/cards/m/macro-cosmos.html
    effects:
      - do: {special-summon: {from: [hand, deck], name: Helios - The Primordial Sun}, optional: true}
      - continuous: {to: {from: anywhere}, banish-instead: true}
