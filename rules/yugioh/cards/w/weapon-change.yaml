name: Weapon Change
note: A public ruling ends the swap when this card leaves the field. It rests on a clause that the reprint of 2007 dropped, so it is followed only until then.
effects:
  - when: {standby-phase: you}
    from: spells
    optional: true
    cost: {pay-life: 700}
    target: {side: you, kind: monster, race: [Warrior, Machine]}
    do: {apply: {to: {of: target, face: up}, fix: {atk: {def: target}, def: {atk: target}}, until: {end-of: turn, turn: opponent}}}
errata:
  - until: 2007-01-16
    erratum: The swap ends if this card leaves the field.
    revise:
      1:
        do:
          apply:
            to: {of: target, face: up}
            fix: {atk: {def: target}, def: {atk: target}}
            until: {end-of: turn, turn: opponent, no-longer: {is: {face: up}}}
