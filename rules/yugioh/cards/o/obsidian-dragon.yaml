name: Obsidian Dragon
effects:
  - continuous:
      - silence: {kind: [spell, trap], targets: {side: you, from: monsters, attribute: DARK}, target-count: 1}
      - {to: &equips {from: spells, equipped: true, attached-to: {side: you, attribute: DARK}}, negated: true}
  - {automatic: true, when: {silenced: any, other: self}, do: {destroy: subject}}
  - {automatic: true, if: {exists: *equips}, do: {destroy: {<<: *equips, count: all}}}
