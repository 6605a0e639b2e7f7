name: Ritual of Destruction
effects:
  - do: {ritual-summon: {name: "Garlandolf, King of Destruction"}}
  - from: graveyard
    cost: {banish: self}
    do:
      apply:
        to: {kind: monster, battling: {with: {side: you, kind: monster, subtype: ritual}}}
        instead: {of: going-to-graveyard, cause: battle, goes: deck, place: top}
        until: turn
