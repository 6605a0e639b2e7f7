name: Ojama Country
known-wrong:
  with: Curse of Anubis
  says: A later Curse of Anubis sets the switched ATK to 0 here, though by its ruling it is the switched DEF.
effects:
  - from: spells
    limit: turn
    cost: {send: {from: hand, archetype: Ojama}}
    if: {exists: &ojama {from: graveyard, kind: monster, archetype: Ojama}}
    target: *ojama
    do: {special-summon: target}
  - if: {exists: {side: you, kind: monster, archetype: Ojama}}
    continuous: {to: {kind: monster}, original: {atk: {def: it, value: original}, def: {atk: it, value: original}}}
