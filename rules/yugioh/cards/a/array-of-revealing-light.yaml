name: Array of Revealing Light
effects:
  - {cost: {declare: race, as: type}, pledge: {apply: {note: {declared: type}}}}
  - continuous: {to: {kind: monster, face: up, as-noted: {race: declared}, past: {summoned: any, within: [turn, face-up]}}, cannot: declare-attack}
errata:
  - from: unknown
    erratum: A monster is still held back after it has been set and turned up again.
    revise: {2: {continuous: {to: {kind: monster, face: up, as-noted: {race: declared}, past: summoned}, cannot: declare-attack}}}
