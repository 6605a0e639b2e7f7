name: Amazoness Spellcaster
effects:
  - targets: {yours: {side: you, kind: monster, archetype: Amazoness}, theirs: {side: opponent, kind: monster, face: up}}
    do:
      if: {compare: {count: {of: target, face: up}}, min: 2}
      apply: {player: you, note: {former-atk: {atk: yours, value: original}}, until: turn}
      and:
        apply: {to: yours, original: {atk: {atk: theirs, value: original}}, until: turn}
        and: {apply: {to: theirs, original: {atk: {noted: former-atk, player: you, own: true}}, until: turn}}
