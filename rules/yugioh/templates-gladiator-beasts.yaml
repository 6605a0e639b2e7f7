format: 2
templates:
  tag-out:
    note: >-
      After it has battled, a Gladiator Beast goes back to the deck to summon others. The note "warmed-up" is not the
      log's to give: it is lost for good when the card is negated.
    remembers:
      warmed-up: was summoned by the effect of a Gladiator Beast or Test Tiger
    defaults: {but: {same: {name: self}}, count: 1}
    effects:
      name: tag-out
      when: battle-phase-ends
      if: {is: {battled: true}}
      optional: true
      cost: {to-deck: self}
      do:
        special-summon: {from: deck, archetype: Gladiator Beast, not: $but, count: $count}
        with: {note: warmed-up, lost-if-negated: true}
  tagged-in:
    note: >-
      An effect of a card that a Gladiator Beast monster's effect has summoned, by default a trigger of that summon.
      A card that is only treated as summoned so has the note "tagged-in".
    remembers:
      tagged-in: is treated as summoned by a Gladiator Beast
    defaults: {and: {}}
    effects:
      name: arrival
      when: {summoned: self}
      if:
        is:
          any:
            - past: {summoned: any, how: special, by-card: {card: {archetype: Gladiator Beast, kind: monster}}, within: face-up}
            - noted: tagged-in
          $and: true
