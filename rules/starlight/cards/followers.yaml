# This project's own example cards. The rulebook prints none.
format: 2
cards:
  Lantern Page: {kind: follower, spirit: 800}
  Iron Sentinel: {kind: follower, spirit: 1500}
  Dusk Colossus: {kind: follower, spirit: 2400}
  Dawn Herald:
    kind: follower
    spirit: 1000
    effects:
      - {when: {summon-success: self}, do: {draw: 1}}
  Ember Martyr:
    kind: follower
    spirit: 1200
    effects:
      - {when: {after-graveyard: self}, from: graveyard, do: {damage: 500}}
  Thorn Knight:
    kind: follower
    spirit: 1400
    effects:
      - {when: {battle-destruction: self}, do: {destroy: opposing-battler}}
  Pain Scribe:
    kind: follower
    spirit: 1000
    effects:
      - {when: {takes-damage: you}, do: {draw: 1}}
  Sky Lancer:
    kind: follower
    spirit: 1000
    effects:
      - continuous: {direct-attack: true}
  Siege Ram:
    kind: follower
    spirit: 1800
    effects:
      - continuous: {as-if-berserk: true}
  Grave Walker:
    kind: follower
    spirit: 1100
    effects:
      - {from: banished, do: {special-summon: self}}
  Deck Warden:
    kind: follower
    spirit: 900
    effects:
      - {quick: true, when: {attack-declaration: opponent}, from: follower_deck, do: negate-attack}
  Star Squire:
    kind: follower
    spirit: 1300
    starlight: {spirit: 2500, if: {compare: {life: you}, max: 2000}}
    effects:
      - {when: {after-transformation: self}, do: {gain-life: 500}}
  Moon Dancer:
    kind: follower
    spirit: 1100
    starlight: {spirit: 2000}
    effects:
      - {cost: {spend: {soul: 1}}, do: {transform: self}}

  Hour Keeper:
    kind: follower
    spirit: 700
    effects:
      - {name: draw-start, when: {draw-start: you}, do: {gain-life: 100}}
      - {name: draw-during, when: {draw-during: you}, do: {gain-life: 200}}
      - {name: draw-end, when: {draw-end: you}, do: {gain-life: 400}}
  Noon Crier:
    kind: follower
    spirit: 900
    effects:
      - {name: main-start, when: {main-start: you}, do: {gain-life: 100}}
      - {name: main-during, when: {main-during: you}, do: {gain-life: 200}}
      - {name: main-end, when: {main-end: you}, do: {damage: 100}}
  War Drummer:
    kind: follower
    spirit: 1000
    effects:
      - {name: battle-start, when: {battle-start: you}, do: {apply: {gain: {spirit: 200}, until: turn}}}
      - {name: battle-during, when: {battle-during: you}, do: {apply: {gain: {spirit: 400}, until: turn}}}
      - {name: battle-end, when: {battle-end: you}, do: {damage: 100}}
  Night Porter:
    kind: follower
    spirit: 800
    effects:
      - {name: discard-start, when: {discard-start: you}, do: {draw: 1}}
      - {name: discard-during, when: {discard-during: you}, do: {gain-life: 100}}
      - {name: discard-end, when: {discard-end: you}, do: {gain-life: 200}}
  Shield Maiden:
    kind: follower
    spirit: 1200
    effects:
      - {name: brace, when: {attack-target: self}, do: {apply: {gain: {spirit: 400}, until: turn}}}
  Duel Adept:
    kind: follower
    spirit: 1200
    effects:
      - {name: feint, when: {during-combat: self}, do: {damage: 100}}
      - {name: strike, when: {damage-calculation: self}, do: {apply: {gain: {spirit: 500}, until: turn}}}
  Last Courier:
    kind: follower
    spirit: 600
    effects:
      - {when: {entering-graveyard: self}, from: graveyard, do: {draw: 1}}
  Toll Collector:
    kind: follower
    spirit: 900
    effects:
      - {when: {card-use: {kind: spell, yours: false}}, do: {damage: 200}}
  Tithe Clerk:
    kind: follower
    spirit: 900
    effects:
      - {when: {cost: {kind: spell, yours: true}}, do: {gain-life: 200}}
  Spark Watcher:
    kind: follower
    spirit: 900
    effects:
      - {when: {activation: {kind: spell}}, do: {apply: {gain: {spirit: 300}, until: turn}}}
  Mirror Sprite:
    kind: follower
    spirit: 700
    effects:
      - {when: {targeting: self}, do: {damage: 300}}
  Echo Mage:
    kind: follower
    spirit: 1000
    effects:
      - {when: {resolution: {kind: spell, yours: true}}, do: {damage: 100}}
  Calm Monk:
    kind: follower
    spirit: 1000
    effects:
      - {when: {after-resolution: {kind: spell, yours: false}}, do: {gain-life: 300}}
  Ash Gatherer:
    kind: follower
    spirit: 800
    effects:
      - {when: {spell-to-graveyard: you}, do: {apply: {gain: {spirit: 200}}}}
  Soul Usher:
    kind: follower
    spirit: 600
    effects:
      - {when: {summon-payment: you}, do: {gain-life: 300}}
  Gate Watcher:
    kind: follower
    spirit: 1100
    effects:
      - {when: {summoning: opponent}, do: {damage: 200}}
  Late Bloomer:
    kind: follower
    spirit: 900
    effects:
      - {when: {after-summon: self}, do: {apply: {gain: {spirit: 700}, until: turn}}}
  Comet Seer:
    kind: follower
    spirit: 800
    effects:
      - {when: {transforming: you}, do: {draw: 1}}
