name: Goka, the Pyre of Malice
effects:
  - {procedure: own, if: {exists: {side: you, attribute: FIRE}}}
  - {name: destroy, when: {summoned: self, how: own}, target: {side: you, attribute: FIRE}, do: {destroy: target}}
  - {name: token, when: {standby-phase: you}, do: {summon-token: Fireball Token, position: defense}}
  - {name: boost, cost: {tribute: {attribute: FIRE, except: self}}, do: {apply: {gain: {atk: 500}, until: turn}}}
errata:
  - from: unknown
    erratum: The target must still be a FIRE monster of yours.
    revise: {destroy: {do: {destroy: {of: target, side: you, attribute: FIRE}}}}
