# The case is model-labelled from the worked example of the 2009 battle text.
id: ryko-against-shura
title: Ryko destroys Shura before Shura can trigger
question: Shura destroys a set Ryko, and Ryko's effect destroys Shura. Does Shura still summon a Blackwing?
asks: {activates: Shura}
source: 2009 battle text, damage step items 8 and 9
ruleset: ygo-2009            # or a list: the scenario is ruled once under each
turn: A                      # the turn player; default A
phase: battle                # play starts with nothing pending in this phase; default main
A:
  monsters: [Blackwing - Shura the Blue Flame]
  deck: [Blackwing - Gale the Whirlwind, 10]
B:
  monsters:
    - {card: "Ryko, Lightsworn Hunter", position: set}
play:
  - {attack: Shura, target: Ryko}
  - {activate: Ryko, target: Shura}
expect:
  answer: no
  verdict: legal
  A: {life: 8000, monsters: [], graveyard: [Shura]}
