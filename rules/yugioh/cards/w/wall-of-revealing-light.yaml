name: Wall of Revealing Light
nicknames: worl
needs-history: how much was paid for it
effects:
  - cost: [{declare: {min: 1000, max: {life: you}}, step: 1000, as: price}, {pay-life: price}]
    pledge: {apply: {note: {paid: price}}}
  - {if: {is: {noted: paid}}, continuous: {to: {side: opponent, kind: monster, atk: {max: {noted: paid}}}, cannot: attack}}
