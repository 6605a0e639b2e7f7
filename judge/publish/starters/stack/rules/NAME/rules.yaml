# One idea to a rule. A rule with `effects` carries itself out, in the language of the cards, for each player.
format: 2
rules:
  duel.winning:
    statement: A player loses when they have no life left, or must draw for their turn from an empty deck.
    source: &rules The rules of $title
    explains: [no-life, deck-out, duel-over]
  turn.order:
    statement: A turn is a start phase, in which the player regains their wind and draws, a main phase and a raid phase.
    source: *rules
  cards.price:
    statement: To play a card from the hand, a player pays its wind.
    source: *rules
    explains: price
  cards.launch:
    statement: In their main phase a player may launch any number of ships from the hand.
    source: *rules
    explains: normal-summon
  raid.declaring:
    statement: Each ship may raid once in its player's turn.
    source: *rules
    explains: already-attacked
  raid.blocking:
    statement: The defender may block a raid with one ship. A raid stays blocked even if that ship leaves.
    source: *rules
    explains: [blocked, already-blocked, nothing-to-block, battler-gone]
  raid.broadside:
    statement: A raider and its blocker strike each other at once. An unblocked raider takes as much life as it has guns.
    source: *rules
  raid.last-stand:
    statement: The ships of a player with 5 life or less have 1 more gun.
    source: *rules
    effects:
      - if: {compare: {life: you}, max: 5}
        continuous: {to: {kind: ship, side: you}, gain: {guns: 1}}
  stack.adding:
    statement: An order or effect is paid for, picks its targets and goes on top of the stack.
    source: *rules
  stack.resolving:
    statement: When both players pass, the top of the stack resolves. Both may then add to what is left.
    source: *rules
    explains: chain-order

glossary:
  stack: {meaning: "The orders and effects that wait to resolve, which rulings call the chain.", rules: stack.resolving}
  wind: {meaning: What pays for cards., rules: cards.price}
