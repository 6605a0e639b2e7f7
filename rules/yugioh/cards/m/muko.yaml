name: Muko
nicknames: null and void
effects:
  - answers:
      could: draw
      not:
        could: [discard, to-deck, to-hand, destroy, send, banish, mill, special-summon, damage, gain-life, change-position, negate-activation]
    counts-as: counter-trap
    do:
      apply:
        player: both
        until: turn
        instead: {of: drawing, by-card: {answered: true}, do: {mill: that-much, player: that-player, required: false}}
errata:
  - from: unknown
    erratum: It answers any effect that draws, and not in the damage step. The cards are drawn, and then discarded.
    revise:
      1:
        answers: {could: draw}
        counts-as: null
        do:
          later: {when: {drawn: any, by-card: {answered: true}}, at-once: true, repeat: true, until: turn, do: {discard: subject}}
