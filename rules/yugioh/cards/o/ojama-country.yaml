name: Ojama Country
note: A Curse of Anubis that comes later wrongly sets the switched ATK to 0, and not the switched DEF.
effects:
  - from: spells
    limit: turn
    cost: {send: {from: hand, archetype: Ojama}}
    if: {exists: &ojama {from: graveyard, kind: monster, archetype: Ojama}}
    target: *ojama
    do: {special-summon: target}
  - if: {exists: {side: you, kind: monster, archetype: Ojama}}
    continuous: {to: {kind: monster}, original: {atk: {def: it, value: original}, def: {atk: it, value: original}}}
