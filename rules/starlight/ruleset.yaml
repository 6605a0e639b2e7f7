format: 2
ruleset: starlight
title: Starlight
description: >-
  The duel game of the web novel "I Asked You to Duel, So Why Did You Turn Your Enemy Into a Card?". Section numbers are
  those of its one rulebook. That prints no cards, so the cards here are this project's own examples.
version: "1"
game: starlight
stats: [spirit]
shown: [spirit, form]
unknowns:
  - The rulebook is a machine translation. Where it can be taken two ways, each way is a reading.

zones:
  follower_deck:
    role: deck
    holds: follower
    cost:
      - spend: {soul: {setting: deck-effect-cost}}
      - {send: self, if: deck-effect=to-graveyard}
  spell_deck: {role: deck, holds: spell, draws: true}
  hand: {role: hand, holds: spell}
  graveyard: {role: graveyard}
  banished: {role: banished}
  spells: {role: supports, size: spell-slots, holds: spell, positions: [set, face-up]}
  followers: {role: fighters, size: follower-slots}

resources:
  soul: {start: starting-soul, most: soul-limit}
  level: {start: 1, least: 1, most: 9, shown: false}

types:
  follower: {zone: followers, deck: follower_deck}
  spell: {zone: spells, deck: spell_deck, speed: 1, set-speed: 2, from-hand: own-turn, waits-when-set: true}
  ordinary: {classes: ordinary}
  instant: {speed: 2, from-hand: instant-turn, classes: instant}
  permanent: {stays: true, classes: permanent}
  token: {vanishes: true}

classes:
  slow: ordinary and permanent spells from the hand, and main phase effects, by the turn player with nothing pending
  fast: instant spells, set spells, and follower effects that name their moment
  peek: a peek
  release: releasing followers
  set: setting a spell
  attack: an attack
  transform: a transformation, where that is optional

settings:
  starting-life:
    value: {1: 4000, 4: 6000, 7: 8000}
    wording: A duelist of level 1 to 3 starts with 4000 life, one of level 4 to 6 with 6000, and one of level 7 to 9 with 8000.
    statement: "A duelist's starting life is {value}."
    source: Starlight rulebook, section 5
  level-band:
    value: 3
    statement: Duelist levels come in bands of {value}.
    source: Starlight rulebook, section 5
  hand-limit:
    value: 5
    statement: In their own discard phase a duelist discards down to {value} cards.
    source: Starlight rulebook, section 2
  opening-hand:
    value: 5
    statement: At the beginning of the duel each duelist draws {value} spells.
    source: Starlight rulebook, section 3
  berserk-threshold:
    value: 0
    wording: A duelist with an empty follower deck is berserk.
    statement: A duelist with {value} or fewer followers in the deck is berserk.
    source: Starlight rulebook, section 3
  follower-slots:
    value: 5
    statement: The follower zone has {value} slots.
    source: Starlight rulebook, section 2
    explains: no-room-followers
  spell-slots:
    value: 5
    statement: The spell zone has {value} slots, and using any spell needs a free one.
    source: Starlight rulebook, section 2 and section 4
    explains: no-room-spells
  starting-soul:
    value: 3
    statement: Each duelist starts with {value} soul points.
    source: Starlight rulebook, section 5
    explains: start
  soul-limit:
    value: 3
    statement: A duelist never has more than {value} soul points; any gain beyond that is lost.
    source: Starlight rulebook, section 5
  soul-per-turn:
    value: 1
    statement: A duelist gains {value} soul as each of their own turns starts.
    source: Starlight rulebook, section 5
  peek-cost:
    value: 1
    statement: A peek at the follower deck costs {value} soul.
    source: Starlight rulebook, section 3
  peeks-per-turn:
    value: 1
    statement: The number of peeks allowed to a duelist in their main phase is {value}.
    source: Starlight rulebook, section 3
  deck-effect-cost:
    value: 2
    statement: A duelist may pay {value} soul to activate an applicable follower effect from the follower deck.
    source: Starlight rulebook, section 5
    explains: cost-spend
  release-count:
    value: 2
    statement: In their main phase a duelist may release {value} of their own followers to regain soul.
    source: Starlight rulebook, section 5
    explains: released
  release-gain:
    value: 1
    statement: A release regains {value} soul.
    source: Starlight rulebook, section 5
  first-turn-draw:
    value: draws
    answers:
      draws: The first player draws in the first turn too.
      no-draw: The first player does not draw in the first turn.
    basis: interpretation
    source: Starlight rulebook, section 3
  paying-last-life:
    value: forbidden
    answers:
      forbidden: Life can be paid only by a duelist who has more than the amount.
      allowed: A duelist may pay all their remaining life, and then loses.
    basis: interpretation
    source: Starlight rulebook, section 5
    explains: cost-pay-life
  doomed-effects:
    value: continue
    answers:
      continue: >-
        A follower that has lost stays on the field at its destruction, where it can be targeted, though no change of
        spirit saves it. Its continuous effects stop when it leaves the field.
      stop: A follower that has lost a battle has no continuous effects, and cannot be targeted.
    basis: interpretation
    source: Starlight rulebook, section 6
    explains: doomed
