name: Reaper on the Nightmare
fusion: [{name: Spirit Reaper}, {name: Nightmare Horse}]
effects:
  - continuous: {immune: {against: destruction, cause: battle}, direct-attack: true}
  - {automatic: true, when: {targeted: self}, do: {destroy: self}}
  - {automatic: true, if: {exists: {attached-to: self}}, do: {destroy: self}}
  - {when: {deals-battle-damage: self}, if: {attack: direct}, do: {discard: {side: opponent, random: true}}}
