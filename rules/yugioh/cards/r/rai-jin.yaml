name: Rai-Jin
effects:
  - continuous: {to: {side: you, attribute: LIGHT}, gain: {atk: {count: {from: graveyard, attribute: LIGHT}, times: 100}}}
  - {when: {end-phase: you}, target: {side: you, attribute: LIGHT}, do: {destroy: {of: target, attribute: LIGHT}}}
  - {use: unique, side: both}
