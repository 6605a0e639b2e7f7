# The eras compared: trigger order.
# The cases are model-labelled from the project's comparison of the three eras, which draws on public Edison rulings,
# the 2009 battle text and today's rules and card scripts. Where 2009 is unsourced, it follows Edison.
id: eras-order-within-groups
title: By default the earlier of a player's mandatory triggers is link 1
question: Sangan is tributed for Caius. In what order do they go on the chain?
asks: order
ruleset: edison
source: Era comparison, "Earlier trigger first"; reading trigger-order, answer within-groups
readings: {trigger-order: within-groups}
A: {monsters: [Sangan], hand: [Caius the Shadow Monarch], deck: [Kuriboh, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Sangan}
  - {activate: Caius the Shadow Monarch, target: Luster Dragon}
expect:
  value: [Sangan, Caius the Shadow Monarch]
  chains: [[Sangan, Caius the Shadow Monarch]]
---
id: eras-order-not-across-groups
title: By default the turn player's trigger precedes the opponent's earlier one
question: The opponent's Sangan is tributed for Caius. In what order do they go on the chain?
asks: order
ruleset: edison
source: Era comparison, "Earlier trigger first"; reading trigger-order, answer within-groups
A: {monsters: [{card: Sangan, owner: B}], hand: [Caius the Shadow Monarch]}
B: {monsters: [Luster Dragon], deck: [Kuriboh, 10]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Sangan}
  - {activate: Caius the Shadow Monarch, target: Luster Dragon}
expect:
  value: [Caius the Shadow Monarch, Sangan]
  chains: [[Caius the Shadow Monarch, Sangan]]
  B: {hand: [Kuriboh], banished: [Luster Dragon]}
---
id: eras-order-across-groups
title: Read across groups, the opponent's earlier trigger is link 1
question: If the earlier trigger always went first, in what order would Caius and the opponent's tributed Sangan go on the chain?
asks: order
ruleset: edison
source: Era comparison, "Earlier trigger first"; reading trigger-order, answer across-groups
readings: {trigger-order: across-groups}
A: {monsters: [{card: Sangan, owner: B}], hand: [Caius the Shadow Monarch]}
B: {monsters: [Luster Dragon], deck: [Kuriboh, 10]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Sangan}
  - {activate: Caius the Shadow Monarch, target: Luster Dragon}
expect:
  value: [Sangan, Caius the Shadow Monarch]
  chains: [[Sangan, Caius the Shadow Monarch]]
  B: {hand: [Kuriboh], banished: [Luster Dragon]}
---
id: eras-order-never
title: Read as never, the player may put the later trigger first
question: If it did not matter which triggered first, could Caius be link 1 and Sangan link 2?
asks: legal
ruleset: edison
source: Era comparison, "Earlier trigger first"; reading trigger-order, answer never
readings: {trigger-order: never}
A: {monsters: [Sangan], hand: [Caius the Shadow Monarch], deck: [Kuriboh, 10]}
B: {monsters: [Luster Dragon]}
play:
  - {summon: Caius the Shadow Monarch, tribute: Sangan}
  - {activate: Caius the Shadow Monarch, target: Luster Dragon}
  - {activate: Sangan}
expect:
  answer: yes
  depends_on: [trigger-order]
  chains: [[Caius the Shadow Monarch, Sangan]]
