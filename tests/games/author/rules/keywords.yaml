format: 2
title: Starlight, second edition
version: "2"
extends: starlight
properties: [keyword]
values:
  keyword: [Swift, Guard]

settings:
  soul-limit: 5

rules:
  combat.fresh-attacker:
    statement: A follower cannot attack in the turn in which it arrives, unless it is Swift.
    effects:
      - continuous: {to: {kind: follower, past: arrived, not: {keyword: Swift}}, cannot: attack}
  duel.deck-out:
    statement: A duelist who is due to draw from an empty spell deck takes 1000 damage instead.
    effects:
      - if: {none: {from: spell_deck}}
        continuous: {player: you, instead: {of: drawing, do: {damage: 1000, player: you}}}
  turn.second-wind:
    statement: A duelist who starts their turn with less life than the opponent gains 1 more soul.
    effects:
      - when: {draw-start: you}
        if: {compare: {life: you}, below: {life: opponent}}
        do: {receive: {soul: 1}}
  combat.guard:
    statement: While a duelist has a Guard follower, the opponent's attacks must target a Guard follower.
    effects:
      - if: {exists: {kind: follower, side: you, keyword: Guard}}
        continuous: {to: {kind: follower, side: opponent}, attack-targets: {only: {keyword: Guard}}}
  effects.chain-limit:
    statement: A chain has at most three links.
    effects:
      - if: {compare: {links: true}, min: 3}
        continuous: {player: you, cannot: activate}

cards:
  Comet Rider:
    kind: follower
    spirit: 1300
    keyword: Swift
    effects:
      - when: {destroys-by-battle: self}
        limit: turn
        do: {apply: {to: self, attacks: 2, until: turn}}
  Bastion Golem:
    kind: follower
    spirit: 1600
    keyword: Guard
    effects:
      - continuous: {cannot: attack}
      - continuous: {instead: {of: destruction, cause: battle, per-turn: 1}}
  Star Forge:
    kind: spell
    subtype: permanent
    counter: charge
    effects:
      - {when: {draw-start: you}, from: spells, do: {add-counter: charge}}
      - from: spells
        cost: {send: self}
        do: {damage: {counters: charge, value: last, times: 400}}
  Crossroads:
    kind: spell
    subtype: instant
    effects:
      - one-of:
          - {name: draw, do: {draw: 1}}
          - {name: soul, do: {receive: {soul: 1}}}
          - {name: boost, target: {kind: follower}, do: {apply: {to: target, gain: {spirit: 500}, until: turn}}}
  Soul Leech:
    kind: follower
    spirit: 1000
    effects:
      - when: {deals-battle-damage: self}
        do: [{who: opponent, spend: {soul: 1}}, {receive: {soul: 1}}]
  Eclipse:
    kind: spell
    subtype: instant
    effects:
      - cost: {spend: {soul: 1}}
        target: {kind: follower}
        do:
          - {banish: target, as: gone}
          - later: {when: {discard-end: any}, do: {bring-back: gone}}
  Wolf: {kind: follower, subtype: token, spirit: 500}
  Pack Alpha:
    kind: follower
    spirit: 1000
    effects:
      - continuous: {gain: {spirit: {count: {kind: follower, side: you, except: self}, times: 300}}}
      - {when: {summon-success: self}, do: {summon-token: Wolf}}
  Toll of Stars:
    kind: spell
    subtype: instant
    effects:
      - answers: {kind: spell, by: opponent}
        do: {who: opponent, spend: {soul: 1}, optional: true, else: {negate-activation: true}}
  Ashen Phoenix:
    kind: follower
    spirit: 1200
    starlight: {name: Risen Phoenix, spirit: 2000}
    effects:
      - if: {is: {form: base}}
        continuous: {instead: {of: destruction, do: {transform: self}}}
  Mirror Ward:
    kind: spell
    subtype: instant
    effects:
      - when: {attack-target: {yours: true}}
        do: {apply: {to: battlers, fix: {spirit: {spirit: {of: battlers, except: it}}}, until: turn}}
