id: amended-setting-reading-and-stat
ruleset: amended
phase: battle
A: {followers: [Iron Sentinel]}
B: {followers: [{card: Even Match, spirit: 1600}]}
play: [{attack: Iron Sentinel, target: Even Match}]
---
id: amended-point
ruleset: ../rules/amended.yaml
phase: battle
A: {followers: [Iron Sentinel]}
B: {spells: [an instant spell]}
play: [{attack: Iron Sentinel}, {activate: an instant spell, at: second-thoughts}]
---
id: amended-effect
ruleset: [starlight, amended]
A: {follower_deck: [Dawn Herald, 5]}
play: [{peek: summon}]
---
id: own-card
ruleset: local
phase: battle
A: {monsters: [a 1900 attacker], spells: [Mirror Force]}
B: {monsters: [Lookie], hand: [99000001]}
play: [{attack: a 1900 attacker, target: Lookout}, {activate: Lookout, target: Mirror Force}]
---
id: own-cards-with-printed-names
ruleset: local
A: {monsters: [Hinotama Soul], spells: [Destiny Draw]}
play: [{activate: Hinotama}, {activate: Destiny Draw}]
