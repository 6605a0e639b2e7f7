# Stand-ins for cards that the pool lacks. Where one has an effect, it gains 100 life: that is always possible, and it
# shows in the ruling whether the effect resolved.
format: 2
stand-ins:
  a monster: &monster {kind: monster, subtype: normal, level: 4, atk: 1000, def: 1000}
  a normal monster: {<<: *monster, nicknames: [a vanilla, a vanilla monster]}
  a {atk} attacker:
    <<: *monster
    nicknames: ["a {atk} atk monster", "a {atk} attack monster", "a {atk} monster", "a {atk} beater", "a {atk} beatstick"]
  a {def} defender:
    <<: *monster
    atk: 0
    nicknames: ["a {def} def monster", "a {def} defense monster", "a {def} defence monster", "a {def} wall"]
  a level {level} monster: *monster
  a tuner: {<<: *monster, subtype: [normal, tuner], nicknames: a tuner monster}
  a level {level} tuner: {<<: *monster, subtype: [normal, tuner]}
  an effect monster:
    <<: *monster
    subtype: effect
    nicknames: [an ignition monster, an ignition effect, an ignition effect monster]
    effects: {limit: turn, do: &harmless {gain-life: 100}}
  a quick effect monster:
    <<: *monster
    subtype: effect
    nicknames: a quick effect
    effects: {quick: true, limit: turn, do: *harmless}
  a flip monster:
    <<: *monster
    subtype: [flip, effect]
    nicknames: [a flip effect monster, a flip effect]
    effects: {when: {flipped: self}, do: *harmless}
  a summon trigger monster:
    <<: *monster
    subtype: effect
    effects: {when: {summoned: self}, do: *harmless}
  a piercing monster:
    <<: *monster
    subtype: effect
    nicknames: a piercer
    effects: {continuous: {piercing: true}}
  a spirit monster:
    <<: *monster
    subtype: [spirit, effect]
    nicknames: a spirit
    limits: no-special-summon
    effects:
      - automatic: true
        when: [{summoned: self, how: normal}, {flipped: self}]
        do: {apply: {to: self, note: restless, until: turn}}
      - {when: end-phase, if: {is: {noted: restless}}, do: {to-hand: self}}
  a looping monster:
    <<: *monster
    subtype: effect
    effects: {when: {takes-damage: you}, do: [*harmless, {damage: 100, player: you}]}

  a normal spell: {kind: spell, subtype: normal, nicknames: [a spell, a spell card, a normal spell card], effects: {do: *harmless}}
  a quick-play spell:
    kind: spell
    subtype: quick-play
    nicknames: [a quick-play, a quick-play spell card, a quick spell]
    effects: {do: *harmless}
  a continuous spell: {kind: spell, subtype: continuous, nicknames: a continuous spell card}
  an equip spell: {kind: spell, subtype: equip, nicknames: [an equip, an equip card, an equip spell card]}
  a field spell: {kind: spell, subtype: field, nicknames: a field spell card}

  a normal trap: {kind: trap, subtype: normal, nicknames: [a trap, a trap card, a normal trap card], effects: {do: *harmless}}
  a continuous trap: {kind: trap, subtype: continuous, nicknames: a continuous trap card}
  a counter trap: {kind: trap, subtype: counter, nicknames: a counter trap card, effects: {do: *harmless}}
