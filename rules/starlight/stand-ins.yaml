# Stand-ins for cards that the pool lacks. Where one has an effect, it gains 100 life: that is always possible, and it
# shows in the ruling whether the effect resolved.
format: 2
stand-ins:
  a follower: &follower {kind: follower, spirit: 1000}
  a {spirit} follower:
    <<: *follower
    nicknames: ["a {spirit} spirit follower", "a {spirit} attacker", "a {spirit} defender"]
  an effect follower: {<<: *follower, effects: {limit: turn, do: &harmless {gain-life: 100}}}
  a looping follower: {<<: *follower, effects: {when: {takes-damage: you}, do: [*harmless, {damage: 100, player: you}]}}
  an ordinary spell: {kind: spell, subtype: ordinary, nicknames: [a spell, a spell card, a normal spell], effects: {do: *harmless}}
  an instant spell: {kind: spell, subtype: instant, nicknames: an instant, effects: {do: *harmless}}
  a permanent spell: {kind: spell, subtype: permanent, nicknames: a permanent}
