name: Attack Reflector Unit
effects:
  - cost: {tribute: {name: Cyber Dragon}}
    do: {special-summon: {from: [hand, deck], name: Cyber Barrier Dragon}}
