title: A rule makes a duelist berserk
ruleset: rules/house.yaml
phase: battle
A: {followers: [Dusk Colossus], follower_deck: 3}
B: {followers: [Lantern Page]}
play: [{attack: Dusk Colossus, target: Lantern Page}]
expect: {B: {life: 2200}}
---
title: With four followers in the deck it does not, and a rule that names no player applies once
ruleset: rules/house.yaml
phase: battle
A: {followers: [Dusk Colossus], follower_deck: 4}
B: {followers: [Lantern Page], follower_deck: 0}
play: [{attack: Dusk Colossus, target: Lantern Page}]
expect: {A: {life: 4000}, B: {life: 3800}, chains: []}
---
title: A rule gives the second player a play too, once in a turn
ruleset: rules/house.yaml
turn: B
play: [{activate: house.meditate}, resolve, {activate: house.meditate, effect: 1}]
expect: {verdict: illegal, stopped_at: 3, B: {soul: 2, spell_deck: 19}}
---
title: A rule raises a stat once, and rewards a transformation
ruleset: rules/house.yaml
A: {life: 2000, soul: 0, followers: [Star Squire]}
expect: {A: {soul: 1, followers: [{card: Star Squire, spirit: 3000}]}}
---
title: A rule forbids a new follower to attack
ruleset: rules/house.yaml
A: {follower_deck: [Iron Sentinel, 9]}
play: [{peek: summon}, {phase: battle}, {attack: Iron Sentinel}]
expect: {verdict: illegal, stopped_at: 3}
---
title: A rule is another way to win
ruleset: rules/house.yaml
A: {life: 9900, hand: [Gleaning]}
play: [{activate: Gleaning}]
expect: {winner: A}
---
title: Phoenix returns once in a duel
ruleset: rules/printing.yaml
A: {hand: [Shatter, Shatter]}
B: {followers: [Phoenix]}
play: [{activate: Shatter, target: Phoenix}, resolve, resolve, {activate: Shatter, target: Phoenix}]
expect: {chains: [[Shatter], [Phoenix], [Shatter]], B: {graveyard: [Phoenix]}}
---
title: A form has a name and effects of its own
ruleset: rules/printing.yaml
A: {followers: [Alice, Herald of Alice], hand: [Rage]}
B: {followers: [Dusk Colossus]}
play: [{activate: Rage}]
expect: {A: {followers: [{card: Queen Alice, spirit: 3000}, {card: Herald, spirit: 1500}]}, B: {followers: []}}
---
title: Starseal keeps a follower from its form
ruleset: rules/printing.yaml
A: {life: 100, followers: [Star Squire]}
B: {spells: [{card: Starseal, position: face-up}]}
expect: {A: {followers: [{card: Star Squire, form: base}]}}
---
title: Eclipse takes a form away
ruleset: rules/printing.yaml
A: {hand: [Eclipse]}
B: {followers: [{card: Moon Dancer, form: starlight}]}
play: [{activate: Eclipse}]
expect: {B: {followers: [{card: Moon Dancer, form: base, spirit: 1100}]}}
---
title: A release as a cost is a release
ruleset: rules/printing.yaml
A: {soul: 0, followers: [Martyr], spells: [{card: Blood Altar, position: face-up}]}
play: [{activate: Blood Altar}]
expect: {A: {soul: 1, spell_deck: 18, graveyard: [Martyr]}}
---
title: Hungry Void takes the top of the follower deck
ruleset: rules/printing.yaml
A: {hand: [Hungry Void], follower_deck: [Iron Sentinel, Lantern Page, Dusk Colossus, 2]}
play: [{activate: Hungry Void}]
expect: {A: {follower_deck: 2, spell_deck: 20, graveyard: [Iron Sentinel, Lantern Page, Dusk Colossus, Hungry Void]}}
---
title: Second Wind gives a second peek
ruleset: rules/printing.yaml
A: {hand: [Second Wind], follower_deck: [Iron Sentinel, Lantern Page, 2]}
play: [{activate: Second Wind}, {peek: summon}, {peek: summon}]
expect: {A: {soul: 1, followers: [Iron Sentinel, Lantern Page]}}
---
title: After Reshuffle the top follower is not known
ruleset: rules/printing.yaml
A: {hand: [Reshuffle], follower_deck: [Iron Sentinel, Lantern Page]}
play: [{activate: Reshuffle}, {peek: summon}]
expect: {verdict: incomplete}
---
title: A ban on normal summons stops a peek from summoning
ruleset: rules/printing.yaml
A: {follower_deck: [Iron Sentinel, 2]}
B: {spells: [{card: Closed Gate, position: face-up}]}
play: [{peek: summon}]
expect: {verdict: illegal}
---
title: Vampire gains the spirit of what it destroys
ruleset: rules/printing.yaml
phase: battle
A: {followers: [Vampire]}
B: {followers: [Lantern Page]}
play: [{attack: Vampire, target: Lantern Page}]
expect: {A: {life: 4800}}
---
title: Cutpurse robs by a direct attack
ruleset: rules/printing.yaml
phase: battle
A: {followers: [Cutpurse]}
B: {hand: [Surge]}
play: [{attack: Cutpurse}]
expect: {B: {life: 3400, graveyard: [Surge]}}
---
title: Spirit can follow soul
ruleset: rules/printing.yaml
A: {soul: 2, followers: [Soul Scholar]}
expect: {A: {followers: [{card: Soul Scholar, spirit: 1200}]}}
---
title: A token is gone when it leaves the field
ruleset: rules/printing.yaml
A: {hand: [Muster, Shatter]}
play: [{activate: Muster}, {activate: Shatter, target: Wisp (1)}]
expect: {A: {followers: [Wisp], graveyard: [Muster, Shatter]}}
---
title: A follower is affected by an effect that changes it
ruleset: rules/printing.yaml
A: {hand: [Surge]}
B: {followers: [Thorn Skin]}
play: [{activate: Surge}]
expect: {A: {life: 3900}}
---
title: It is not affected by one that is negated
ruleset: rules/printing.yaml
A: {hand: [Surge]}
B: {followers: [Thorn Skin], hand: [Dispel]}
play: [{activate: Surge}, {activate: Dispel}]
expect: {A: {life: 4000}}
---
title: Aegis keeps a follower from being destroyed by an effect and by battle
ruleset: rules/printing.yaml
A: {followers: [Dusk Colossus], hand: [Shatter]}
B: {followers: [Aegis, Lantern Page]}
play: [{activate: Shatter, target: Lantern Page}, {phase: battle}, {attack: Dusk Colossus, target: Lantern Page}]
expect: {B: {followers: [Aegis, Lantern Page]}}
---
title: Mirror copies a spell in the graveyard
ruleset: rules/printing.yaml
A: {hand: [Mirror], graveyard: [Fire Bolt]}
play: [{activate: Mirror, target: Fire Bolt}]
expect: {B: {life: 3200}}
---
title: Mirror cannot copy another Mirror
ruleset: rules/printing.yaml
A: {hand: [Mirror], graveyard: [Mirror, Fire Bolt]}
play: [{activate: Mirror, target: Mirror}]
expect: {verdict: illegal}
---
title: Mirror copies a spell that waits for an attack
ruleset: rules/printing.yaml
phase: battle
A: {followers: [Dusk Colossus]}
B: {hand: [Mirror], graveyard: [{card: Spite, define: {kind: spell, subtype: instant, effects: {when: {attack-declaration: any}, do: {damage: 100}}}}]}
play: [{attack: Dusk Colossus}, {activate: Mirror, target: Spite}]
expect: {A: {life: 3900}}
---
title: Once is used once
ruleset: rules/printing.yaml
A: {hand: [Once]}
play: [{activate: Once}]
expect: {A: {life: 6000}}
---
title: A summon is the use of a card, and a trigger is none
ruleset: rules/printing.yaml
A: {followers: [Use Watcher], follower_deck: [Iron Sentinel, 3]}
play: [{peek: summon}]
expect: {B: {life: 3900}}
---
title: A note on a player is seen
ruleset: rules/printing.yaml
A: {followers: [Free Once]}
play: [{activate: Free Once}, resolve, {activate: Free Once}]
expect: {verdict: illegal, stopped_at: 3}
---
title: Ward answers the choice of a target
ruleset: rules/answers.yaml
A: {hand: [Shatter]}
B: {followers: [Iron Sentinel], hand: [Ward]}
play: [{activate: Shatter, target: Iron Sentinel}, {activate: Ward, at: targeting}]
expect: {chains: [[Shatter, Ward]], depends_on: [chain-order, instant-turn, effect-points], B: {follower_deck: 21}}
---
title: Under the usual reading it cannot
ruleset: rules/answers.yaml
readings: {effect-points: triggers-only}
A: {hand: [Shatter]}
B: {followers: [Iron Sentinel], hand: [Ward]}
play: [{activate: Shatter, target: Iron Sentinel}, {activate: Ward}]
expect: {verdict: illegal, depends_on: [effect-points]}
---
title: The last link's resolution is answered by a new chain
ruleset: rules/answers.yaml
A: {hand: [Fire Bolt]}
B: {hand: [Afterglow]}
play: [{activate: Fire Bolt}, {activate: Afterglow}]
expect: {chains: [[Fire Bolt], [Afterglow]], B: {life: 3500}}
---
title: An earlier resolution is answered between the links
ruleset: rules/answers.yaml
A: {hand: [Fire Bolt, Gleaning]}
B: {life: 700, hand: [Afterglow]}
play: [{activate: Fire Bolt}, {activate: Gleaning}, {activate: Afterglow}]
expect: {chains: [[Fire Bolt, Gleaning, Afterglow]], B: {life: 200}}
---
title: A transformation is answered before it is complete
ruleset: rules/answers.yaml
A: {life: 2000, followers: [Star Squire]}
B: {hand: [Starfall]}
play: [{activate: Starfall}]
expect: {A: {life: 2000, graveyard: [Star Squire]}}
---
title: A setting moves the threshold of berserk
ruleset: rules/answers.yaml
phase: battle
A: {followers: [Dusk Colossus], follower_deck: 2}
B: {followers: [Lantern Page]}
play: [{attack: Dusk Colossus, target: Lantern Page}]
expect: {B: {life: 2400}}
---
title: Dispel is added between two links, and answers the one that is left
ruleset: rules/stack.yaml
A: {hand: [Fire Bolt, Gleaning]}
B: {hand: [Dispel]}
play: [{activate: Fire Bolt}, {activate: Gleaning}, {activate: Dispel, at: after-resolution}]
expect: {chains: [[Fire Bolt, Gleaning, Dispel]], A: {life: 4100, graveyard: [Fire Bolt, Gleaning]}, B: {life: 4000, graveyard: [Dispel]}}
---
title: A trigger goes on top of what is left
ruleset: rules/stack.yaml
A: {hand: [Fire Bolt, Gleaning]}
B: {life: 700, followers: [Calm Monk]}
play: [{activate: Fire Bolt}, {activate: Gleaning}]
expect: {chains: [[Fire Bolt, Gleaning, Calm Monk], [Calm Monk]], B: {life: 500}}
---
title: A card goes to a zone of the author's making while that has room
ruleset: rules/printing.yaml
A: {hand: [Enshrine, Enshrine], followers: [Iron Sentinel], shrine: [Dusk Colossus]}
B: {followers: [Lantern Page]}
play: [{activate: Enshrine, target: Lantern Page}, {activate: Enshrine, target: Iron Sentinel}]
expect: {verdict: illegal, stopped_at: 2, B: {shrine: [Lantern Page]}}
---
title: The cost of an attack is paid
ruleset: rules/printing.yaml
phase: battle
A: {followers: [Giant]}
play: [{attack: Giant}]
expect: {A: {life: 3500}}
---
title: A follower goes to the other duelist's follower deck
ruleset: rules/printing.yaml
A: {hand: [Cardify]}
B: {followers: [Dusk Colossus]}
play: [{activate: Cardify}, {peek: summon}]
expect: {A: {followers: [Dusk Colossus]}}
---
title: A form's effect from the graveyard needs the follower to have left in that form
ruleset: rules/printing.yaml
A: {hand: [Shatter, Shatter]}
B: {followers: [{card: Nova, id: base}, {card: Nova, id: shining, form: starlight}]}
play: [{activate: Shatter, target: base}, {activate: Shatter, target: shining}]
expect: {A: {life: 3000}, chains: [[Shatter], [Shatter], [Nova]]}
---
title: No attack follows the end of the battle phase
ruleset: rules/printing.yaml
phase: battle
A: {followers: [Iron Sentinel, Lantern Page]}
B: {hand: [Truce]}
play: [{attack: Iron Sentinel}, {activate: Truce}, {attack: Lantern Page}]
expect: {verdict: illegal, stopped_at: 3, B: {life: 4000}}
---
title: Stats that one instruction changes are changed at once, so two can be swapped
ruleset: starlight
phase: battle
A: {followers: [a 1500 follower]}
B:
  followers: [a 1200 follower]
  hand:
    - card: Still Water
      define:
        kind: spell
        subtype: instant
        effects:
          when: {attack-target: {yours: true}}
          do: {apply: {to: battlers, fix: {spirit: {spirit: {of: battlers, except: it}}}}}
play: [{attack: a 1500 follower, target: a 1200 follower}, {activate: Still Water}]
expect: {A: {followers: []}, B: {followers: [{card: a 1200 follower, spirit: 1500}]}}
---
title: A face-up follower that came in this turn was summoned in it
ruleset: starlight
A:
  hand:
    - card: Cold Welcome
      define: {kind: spell, subtype: ordinary, effects: {do: {destroy: {past: summoned, count: all}}}}
B: {followers: [{card: Iron Sentinel, this_turn: true}, Lantern Page]}
play: [{activate: Cold Welcome}]
expect: {B: {followers: [Lantern Page]}}
