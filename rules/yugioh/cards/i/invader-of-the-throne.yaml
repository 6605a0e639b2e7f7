name: Invader of the Throne
effects:
  - {when: {flipped: self}, if: {not: {during: battle}}, target: {side: opponent, kind: monster}, do: {swap-control: [self, target]}}
