name: Harpie's Pet Baby Dragon
effects:
  - continuous:
      player: opponent
      cannot: be-attacked
      to: &harpies {side: you, kind: monster, archetype: Harpie, not: {name: Harpie's Pet Baby Dragon}}
  - {if: {compare: {count: *harpies}, min: 2}, continuous: {original: {atk: 2400, def: 1200}}}
  - {limit: turn, if: {compare: {count: *harpies}, min: 3}, target: {side: opponent}, do: {destroy: target}}
