name: Ninjitsu Art of Decoy
effects:
  - {target: {side: you, kind: monster, archetype: Ninja}, do: {bind: {of: target, face: up}}}
  - continuous: {to: host, immune: {against: destruction, cause: battle}}
