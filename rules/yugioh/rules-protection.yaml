format: 2
rules:
  protection.unaffected:
    statement: >-
      A card that is unaffected by some effects may still be targeted by them and pay their costs, but they do nothing
      to it. What they do to a player, or to damage, still happens. A negation that was there first prevails.
    source: https://edisonrul.ing/cards/e/elemental-hero-wildheart.html
    explains: [unaffected]
  protection.destruction:
    statement: An effect that would destroy a card that is protected from it resolves, and leaves that card where it is.
    source: Official Rulebook 10, card text takes precedence
    basis: interpretation
    explains: [not-destroyed]
  protection.targeting:
    statement: >-
      A card that cannot be targeted is no legal target, so an effect that has no other cannot be activated. Effects that
      do not target still reach it.
    source: https://edisonrul.ing/cards/o/obelisk-the-tormentor.html
    explains: [untargetable]
  replacement.damage:
    statement: An effect that changes damage, or puts something in its place, starts no chain and applies once to each amount.
    source: https://edisonrul.ing/cards/p/prime-material-dragon.html
    basis: interpretation
    explains: [no-damage, damage-changed]
  replacement.given-up:
    statement: Where an effect takes the place of a draw, a payment or a gain of life, that does not happen, and only one effect can take its place.
    source: https://edisonrul.ing/cards/f/freed-the-matchless-general.html
    basis: interpretation
    explains: [given-up]
  chain.retarget:
    statement: An effect whose target is changed resolves on the new one, which must be a card that it could have targeted.
    source: The text of Shift
    basis: interpretation
    explains: [retargeted]
