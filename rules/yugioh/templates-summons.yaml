templates:
  spirit:
    note: A spirit goes back to the hand in the turn that it is normal summoned or flipped. Its card gives its `limits`.
    effects:
      name: return
      when: end-phase
      if: {is: {past: [{summoned: any, how: [normal, flip], within: [turn, face-up]}, {flipped: any, within: [turn, face-up]}]}}
      do: {to-hand: self}
  bound-to-toon-world:
    note: A toon waits a turn to attack, and is destroyed with Toon World.
    effects:
      - {if: {is: {past: {summoned: any, within: [turn, face-up]}}}, continuous: {cannot: attack}}
      - {automatic: true, when: {destroyed: {name: Toon World}, from: field, was: face-up}, do: {destroy: self}}
  toon:
    note: A toon that is summoned like any monster.
    effects:
      - {use: bound-to-toon-world}
      - if: [{exists: {side: you, name: Toon World}}, {none: {side: opponent, subtype: toon}}]
        continuous: {direct-attack: true}
  first-toon:
    note: One of the first toons, which summon themselves while you control Toon World, for a `cost`, and pay to attack.
    defaults: {cost: []}
    effects:
      - {procedure: own, if: {exists: {side: you, name: Toon World}}, cost: $cost}
      - {use: bound-to-toon-world}
      - continuous: {attack-cost: {pay-life: 500}}
      - {if: {none: {side: opponent, subtype: toon}}, continuous: {direct-attack: true}}
      - {if: {exists: {side: opponent, subtype: toon}}, continuous: {attack-targets: {only: {subtype: toon}}}}
  level-up:
    note: A level monster gives way to the next, by default in your standby phase.
    needs: [into]
    effects:
      name: level-up
      when: {standby-phase: you}
      optional: true
      cost: {send: self}
      do: {special-summon: {from: [hand, deck], name: $into}}
  level-up-by-battle:
    note: It does so in the end phase of a turn in which it destroyed a monster by battle.
    needs: [into]
    effects:
      - {use: level-up, into: $into, when: end-phase, if: {is: {past: {destroys-by-battle: any, within: [turn, face-up]}}}}
  chrysalis:
    note: With Neo Space on the field, a Chrysalis gives way to its Neo-Spacian.
    needs: [into]
    effects:
      if: &space {exists: {name: Neo Space}}
      cost: {tribute: self}
      do: {special-summon: {from: [hand, deck], name: $into}, if: *space, required: true}
  double-tribute:
    note: It may count as two tributes for such a monster.
    needs: [of]
    effects: {continuous: {as-material: {for: tribute, of: $of, counts: 2}}}
  fusion-substitute:
    note: It may stand in for one named fusion material.
    effects: {from: [hand, monsters, graveyard], continuous: {as-material: {for: fusion, substitute: true}}}
  unique:
    note: >-
      Only one such card may be face-up on your `side`, or on both. No other can be summoned or activated there, and one
      that is turned face-up or changes sides makes the newer one destroyed. The ban holds `always`, even under negation.
    defaults: {cards: {same: {name: self}}, side: you, always: true}
    effects:
      - always: $always
        continuous:
          player: $side
          to: &others {from: anywhere, side: both, hidden: true, except: self, $cards: true}
          cannot: [normal-summon, special-summon-face-up, activate-card]
      - continuous: {player: $side, to: *others, cannot: flip-summon}
      - {automatic: true, if: &second {exists: {side: $side, face: up, older-than: self, $cards: true}}, do: {destroy: self, if: *second}}
      - {automatic: true, when: {changes-control: self}, do: {destroy: self, if: {exists: {side: $side, face: up, except: self, $cards: true}}}}
