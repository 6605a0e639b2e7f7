name: Black Stego
effects:
  - {when: {attacked: self}, if: {is: {position: attack}}, do: {change-position: {of: self, face: up}, to: defense}}
