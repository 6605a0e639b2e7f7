id: open-reading
ruleset: starlight
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [a 1500 follower]}
play: [{attack: Iron Sentinel, target: a 1500 follower}]
expect: {depends_on: [equal-spirit]}
---
id: other-reading
ruleset: starlight
readings: {equal-spirit: both-destroyed}
phase: battle
A: {followers: [Iron Sentinel], level: 2}
B: {followers: [{card: Dummy, spirit: 1500}, {card: Star Squire, form: starlight}]}
play: [{attack: Iron Sentinel, target: Dummy}]
---
id: souls
ruleset: starlight
A:
  soul: 2
  followers: [a follower, an effect follower]
  hand: [an ordinary spell, an instant spell, a permanent spell]
  follower_deck: [Dawn Herald, Dusk Colossus, 3]
  spell_deck: 5
play: [{peek: summon}, {release: [a follower, an effect follower]}, {activate: an ordinary spell}]
---
id: transform
ruleset: starlight
readings: {transformation: optional}
A: {life: 1500, followers: [Star Squire]}
play: [{transform: Star Squire}]
