name: Reptilianne Servant
effects:
  - {automatic: true, if: {exists: {kind: monster, face: up, except: self}}, do: {destroy: self}}
  - {automatic: true, when: {targeted: self, by-card: {kind: [spell, trap]}}, do: {destroy: self}}
  - {automatic: true, if: {exists: {attached-to: self, kind: [spell, trap]}}, do: {destroy: self}}
  - continuous: {player: both, cannot: normal-summon}
