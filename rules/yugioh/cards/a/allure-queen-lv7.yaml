name: Allure Queen LV7
effects:
  - limit: turn
    if:
      - is: {past: {summoned: any, how: special, by-card: {card: {name: Allure Queen LV5}}, within: face-up}}
      - none: &captive {attached-to: self, equipped-by: self}
    target: {side: opponent, kind: monster, face: up}
    do: {destroy: target, if: {is: {face: down}}, required: false, else: &take {equip: target}}
  - continuous: {instead: {of: destruction, cause: battle, do: {destroy: *captive}}}
errata:
  - from: unknown
    erratum: It may target a set monster too. If she is face-down by then, the target is sent to the graveyard and not destroyed.
    revise: {1: {target: {side: opponent, kind: monster}, do: *take}}
