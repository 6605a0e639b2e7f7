name: Shattered Axe
needs-history: how much ATK it has taken
effects:
  - {target: {kind: monster, face: up}, do: {bind: {of: target, face: up}}}
  - {from: field, when: {standby-phase: you}, if: {exists: host}, do: {apply: {note: {worn: {noted: worn, plus: 500}}}}}
  - continuous: {to: host, gain: {atk: {noted: worn, times: -1}}}
  - {automatic: true, from: field, when: {destroyed: host}, do: {destroy: self}}
