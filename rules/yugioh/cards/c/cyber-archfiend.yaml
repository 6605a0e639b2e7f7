name: Cyber Archfiend
effects:
  - {name: draw, when: {about-to-draw: you}, if: {none: {from: hand}}, do: {draw: 1}}
  - {name: destroy, when: {end-phase: you}, if: {exists: {from: hand}}, do: {destroy: {of: self, face: up}}}
