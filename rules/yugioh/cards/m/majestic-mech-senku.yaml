name: Majestic Mech - Senku
effects:
  - {name: draw, when: {deals-battle-damage: self}, if: {attack: direct}, do: {draw: 1}}
  - {name: leave, when: end-phase, if: {is: {past: summoned}}, do: {send: {of: self, face: up}}}
