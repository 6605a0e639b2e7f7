name: The Regulation of Tribe
needs-history: which type was declared
effects:
  - {cost: {declare: race, as: type}, pledge: {apply: {note: {declared: type}}}}
  - continuous: {to: {kind: monster, as-noted: {race: declared}}, cannot: declare-attack}
  - {when: {standby-phase: you}, automatic: true, always: true, do: {upkeep: {tribute: {kind: monster}}}}
