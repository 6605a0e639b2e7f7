name: Obsidian Dragon
effects:
  - continuous:
      - silence: {kind: [spell, trap], targets: {side: you, from: monsters, attribute: DARK}, target-count: 1}
      - {to: &tied {from: spells, attached-to: {side: you, attribute: DARK}}, negated: true}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - {automatic: true, if: {exists: *tied}, do: {destroy: {<<: *tied, count: all}}}
