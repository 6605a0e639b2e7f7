name: Allure Queen LV5
effects:
  - name: equip
    limit: turn
    if:
      - is: {past: {summoned: any, how: special, by-card: {card: {name: Allure Queen LV3}}, within: face-up}}
      - none: &held {attached-to: self, equipped-by: self}
    target: {side: opponent, kind: monster, level: {max: 5}}
    do: {destroy: target, if: {is: {face: down}}, required: false, else: &take {equip: target}}
  - continuous: {instead: {of: destruction, cause: battle, do: {destroy: *held}}}
  - {use: level-up, into: Allure Queen LV7, if: {exists: *held}}
errata:
  - from: unknown
    erratum: If she is face-down by then, the target is sent to the graveyard and not destroyed.
    revise: {equip: {do: *take}}
