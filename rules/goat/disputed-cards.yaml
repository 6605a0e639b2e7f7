# Cards on which the sources of 2005 disagree. A card's other differences are versions in its own file.
format: 2
readings:
  night-assailant:
    value: another
    question: Can a Night Assailant that is sent from the hand return itself?
    answers:
      another: Night Assailant may return another copy, but never itself.
      itself-too: Night Assailant may return itself.
    reason: The ruling says that it cannot. Its first text names no exception.
    source: >-
      https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Night Assailant);
      https://github.com/cntrl-alt-lenny/edopro-retro-formats (data/errata/night-assailant.json)
  negated-serpent:
    value: cannot-activate
    question: Can a Sinister Serpent be activated whose effect was negated as it was destroyed by battle?
    answers:
      cannot-activate: A Sinister Serpent that is negated in the graveyard cannot be activated.
      activates: A Sinister Serpent that is negated in the graveyard can be activated, and does nothing.
    reason: The ruling on Sinister Serpent says that it cannot. That on Dark Balter says only that it is negated, and ocgcore lets it activate.
    source: https://github.com/marcimero/ronin-next/blob/2ce2d17/src/data/goat-all-rulings.md (Sinister Serpent; Dark Balter the Terrible)

cards:
  Kelbek:
    known-wrong:
      with: D.D. Warrior Lady
      says: It is link 1 here when D.D. Warrior Lady attacks it, as the ruling on Fiber Jar orders a mandatory effect, though a note in her rulings makes her link 1.
  Night Assailant:
    revise: {recover: {target: {from: graveyard, subtype: flip, any: [{except: self}, {where: night-assailant=itself-too}]}}}
  Sinister Serpent:
    revise: {1: {if: {any: [{is: {negated: false}}, negated-serpent=activates]}}}
