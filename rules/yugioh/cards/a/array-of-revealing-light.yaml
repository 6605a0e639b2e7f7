name: Array of Revealing Light
effects:
  - {cost: {declare: race, as: type}, pledge: {apply: {note: {declared: type}}}}
  - continuous: {to: {kind: monster, face: up, as-noted: {race: declared}, past: summoned}, cannot: declare-attack}
