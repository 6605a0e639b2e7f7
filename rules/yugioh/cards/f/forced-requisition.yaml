name: Forced Requisition
effects:
  - {name: activate, when: {discarded: you}}
  - {from: field, when: {discarded: you}, do: {who: opponent, discard: {count: {count: subject, at-most: {count: {from: hand}}}}}}
