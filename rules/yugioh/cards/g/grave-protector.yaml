name: Grave Protector
effects:
  - continuous:
      to: {kind: monster}
      instead:
        of: going-to-graveyard
        cause: battle
        goes: deck
        prevails-over: {name: [Lesser Fiend, Dark Magician of Chaos, D.D. Crazy Beast, Dark Lucius LV8]}
errata:
  - from: unknown
    erratum: A card that banishes what it beats prevails over it.
    revise: {1: {continuous: {to: {kind: monster}, instead: {of: going-to-graveyard, cause: battle, goes: deck}}}}
