name: Cyber Laser Dragon
limits: no-normal-summon
summoned-only: {by: {name: Photon Generator Unit}}
effects:
  - limit: turn
    target: {kind: monster, any: &strong [{atk: {min: {atk: self}}}, {def: {min: {atk: self}}}]}
    do: {destroy: {of: target, any: *strong}, if: {is: {face: up}}}
