# Model-labelled cases, worked out from the cards' texts and rulings.
id: aussa-loses-a-monster-that-is-no-longer-earth
title: In 2010 Aussa loses a monster that is no longer EARTH
question: How many monsters does A keep?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The card's rulings of 2010, and its text today
A: {monsters: [{card: Aussa the Earth Charmer, position: set}], spells: [DNA Transplant]}
B: {monsters: [Celtic Guardian]}
play:
  - {flip_summon: Aussa the Earth Charmer}
  - {activate: Aussa the Earth Charmer}
  - resolve
  - {activate: DNA Transplant, choose: FIRE}
expect: {value: 1, B: {monsters: [Celtic Guardian]}, under: {modern: {value: 2}}}
---
id: aussa-target-turned-down
title: Aussa takes a target that was turned face-down today, and did not in 2010
question: Book of Moon is chained on Aussa's target. How many monsters has A?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The Charmers' rulings of 2010, and their text today
A: {monsters: [{card: Aussa the Earth Charmer, position: set}]}
B: {monsters: [{card: "Celtic Guardian", id: prey}], spells: [Book of Moon]}
play: [{flip_summon: Aussa}, {activate: Aussa, target: prey}, {activate: Book of Moon, target: prey}]
expect: {value: 1, under: {modern: {value: 2}}}
---
id: dharc-target-turned-down
title: Dharc takes a target that was turned face-down today, and did not in 2010
question: Book of Moon is chained on Dharc's target. How many monsters has A?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The Charmers' rulings of 2010, and their text today
A: {monsters: [{card: Dharc the Dark Charmer, position: set}]}
B: {monsters: [{card: "Summoned Skull", id: prey}], spells: [Book of Moon]}
play: [{flip_summon: Dharc}, {activate: Dharc, target: prey}, {activate: Book of Moon, target: prey}]
expect: {value: 1, under: {modern: {value: 2}}}
---
id: eria-target-turned-down
title: Eria takes a target that was turned face-down today, and did not in 2010
question: Book of Moon is chained on Eria's target. How many monsters has A?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The Charmers' rulings of 2010, and their text today
A: {monsters: [{card: Eria the Water Charmer, position: set}]}
B: {monsters: [{card: "7 Colored Fish", id: prey}], spells: [Book of Moon]}
play: [{flip_summon: Eria}, {activate: Eria, target: prey}, {activate: Book of Moon, target: prey}]
expect: {value: 1, under: {modern: {value: 2}}}
---
id: hiita-target-turned-down
title: Hiita takes a target that was turned face-down today, and did not in 2010
question: Book of Moon is chained on Hiita's target. How many monsters has A?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The Charmers' rulings of 2010, and their text today
A: {monsters: [{card: Hiita the Fire Charmer, position: set}]}
B: {monsters: [{card: "Darkfire Soldier #1", id: prey}], spells: [Book of Moon]}
play: [{flip_summon: Hiita}, {activate: Hiita, target: prey}, {activate: Book of Moon, target: prey}]
expect: {value: 1, under: {modern: {value: 2}}}
---
id: wynn-target-turned-down
title: Wynn takes a target that was turned face-down today, and did not in 2010
question: Book of Moon is chained on Wynn's target. How many monsters has A?
asks: {count: monsters, of: A}
ruleset: [edison, modern]
source: The Charmers' rulings of 2010, and their text today
A: {monsters: [{card: Wynn the Wind Charmer, position: set}]}
B: {monsters: [{card: "Harpie Lady", id: prey}], spells: [Book of Moon]}
play: [{flip_summon: Wynn}, {activate: Wynn, target: prey}, {activate: Book of Moon, target: prey}]
expect: {value: 1, under: {modern: {value: 2}}}
