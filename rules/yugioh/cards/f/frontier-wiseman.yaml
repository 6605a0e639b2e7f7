name: Frontier Wiseman
effects:
  - continuous: {silence: {kind: spell, targets: {side: you, from: monsters, race: Warrior}}}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
