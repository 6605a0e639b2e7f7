name: Grave Protector
effects:
  - continuous:
      to: {kind: monster}
      instead:
        of: going-to-graveyard
        cause: battle
        goes: deck
        prevails-over: {name: [Lesser Fiend, Dark Magician of Chaos, D.D. Crazy Beast, Dark Lucius LV8]}
