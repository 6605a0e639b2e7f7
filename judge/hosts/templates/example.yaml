ruleset: edison
phase: battle
A:
  monsters: [Blackwing - Shura the Blue Flame]
  deck: [Blackwing - Gale the Whirlwind, 10]
B:
  monsters: [{card: "Ryko, Lightsworn Hunter", position: set}]
play:
  - {attack: Shura, target: Ryko}
  - {activate: Ryko, target: Shura}
  - {activate: Shura, choose: Gale}
question: Does Shura still summon a Blackwing?
asks: {activates: Shura}
