# Monsters that act when they are turned face-up.
cards:
  Ryko, Lightsworn Hunter:
    kind: monster
    subtype: [flip, effect]
    passcode: 21502796
    attribute: LIGHT
    race: Beast
    level: 2
    atk: 200
    def: 100
    archetypes: Lightsworn
    nicknames: ryko
    source: https://edisonrul.ing/cards/r/ryko-lightsworn-hunter.html
    effects:
      - when: {flipped: self}
        target: {count: {min: 0, max: 1}}
        do: [{destroy: target}, then, {mill: 3}]
  Gravekeeper's Spy:
    kind: monster
    subtype: [flip, effect]
    passcode: 24317029
    attribute: DARK
    race: Spellcaster
    level: 4
    atk: 1200
    def: 2000
    archetypes: Gravekeeper's
    nicknames: [spy, gk spy]
    source: https://edisonrul.ing/cards/g/gravekeepers-spy.html
    effects:
      - {when: {flipped: self}, do: {special-summon: {from: deck, archetype: Gravekeeper's, atk: {max: 1500}}}}
  Snowman Eater:
    kind: monster
    subtype: effect
    passcode: 91133740
    attribute: WATER
    race: Aqua
    level: 3
    atk: 0
    def: 1900
    nicknames: snowman
    source: https://edisonrul.ing/cards/s/snowman-eater.html
    effects:
      - {when: {flipped: self}, target: {kind: monster, face: up}, do: {destroy: {of: target, face: up}}}
  Man-Eater Bug:
    kind: monster
    subtype: [flip, effect]
    passcode: 54652250
    attribute: EARTH
    race: Insect
    level: 2
    atk: 450
    def: 600
    nicknames: [man-eater, man eater, meb]
    source: https://edisonrul.ing/cards/m/man-eater-bug.html
    effects:
      - {when: {flipped: self}, target: {kind: monster}, do: {destroy: target}}
  Penguin Soldier:
    kind: monster
    subtype: [flip, effect]
    passcode: 93920745
    attribute: WATER
    race: Aqua
    level: 2
    atk: 750
    def: 500
    archetypes: Penguin
    nicknames: penguin
    source: https://edisonrul.ing/cards/p/penguin-soldier.html
    effects:
      - {when: {flipped: self}, target: {kind: monster, count: {min: 0, max: 2}}, do: {to-hand: target}}
  Morphing Jar:
    kind: monster
    subtype: [flip, effect]
    passcode: 33508719
    attribute: EARTH
    race: Rock
    level: 2
    atk: 700
    def: 600
    nicknames: [morphing, morph jar]
    source: https://edisonrul.ing/cards/m/morphing-jar.html
    effects:
      - when: {flipped: self}
        do: [{discard: {side: both, count: all}}, then, {draw: 5, player: both}]
  Super-Nimble Mega Hamster:
    kind: monster
    subtype: [flip, effect]
    passcode: 5220687
    attribute: EARTH
    race: Beast
    level: 4
    atk: 1100
    def: 1800
    archetypes: Nimble
    nicknames: hamster
    source: https://edisonrul.ing/cards/s/super-nimble-mega-hamster.html
    effects:
      - when: {flipped: self}
        do: {special-summon: {from: deck, race: Beast, level: {max: 3}}, position: set, optional: true}
