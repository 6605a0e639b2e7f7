# A card's text is generated from its definition: try `judge show Cutter --ruleset $name`.
format: 2
cards:
  Sloop: {kind: ship, guns: 2, hull: 2, wind: 1}
  Galleon: {kind: ship, guns: 4, hull: 5, wind: 4}
  Cutter:
    kind: ship
    guns: 1
    hull: 1
    wind: 2
    effects:
      - continuous: {blocked-only-by: {kind: ship, hull: {max: 2}}}
      - when: {launched: self}
        do: {draw: 1}
  Fire Hulk:
    kind: ship
    guns: 0
    hull: 3
    wind: 2
    effects:
      - when: {blocks: self}
        do: {damage: 2}
  Bombard:
    kind: order
    wind: 2
    effects:
      - target: {kind: ship}
        do: {destroy: target}
  Lookout:
    kind: order
    subtype: signal
    wind: 1
    effects:
      - do: {draw: 1}
  Belay:
    kind: order
    subtype: signal
    wind: 2
    effects:
      - answers: {kind: order}
        do: negate-effect
