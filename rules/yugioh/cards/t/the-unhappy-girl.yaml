name: The Unhappy Girl
effects:
  - {if: &upright {is: {position: attack}}, continuous: {immune: {against: destruction, cause: battle}}}
  - automatic: true
    when: {damage-calculated: self}
    if: *upright
    do: {apply: {to: opposing-battler, note: saddened, until: {no-longer: {is: {face: up, from: monsters}}}}}
  - {if: *upright, continuous: {to: {noted-here: saddened}, cannot: [attack, change-position]}}
