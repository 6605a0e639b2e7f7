name: Judgment of the Desert
needs-history: which monsters have been flipped since its activation
effects:
  - {automatic: true, from: field, when: {flipped: {kind: monster}}, do: {apply: {to: subject, note: judged}}}
  - continuous: {to: {kind: monster, face: up, noted-here: judged}, cannot: change-position}
