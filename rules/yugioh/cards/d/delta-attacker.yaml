name: Delta Attacker
effects:
  - if: {exists: &triplets {side: you, kind: monster, subtype: normal, not: {subtype: token}, where: {compare: {count: {side: you, kind: monster, subtype: normal, same: {name: candidate}}}, min: 3}}}
    do:
      for-each: *triplets
      do: {apply: {to: it, note: in-formation, until: turn}}
      and: {apply: {to: {kind: monster, noted: in-formation}, direct-attack: true, until: turn}}
