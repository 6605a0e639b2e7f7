name: Abyssal Designator
effects:
  - cost: [{pay-life: 1000}, {declare: race, as: type}, {declare: attribute, as: element}]
    if: {exists: {from: [hand, deck], side: opponent}}
    do: {who: opponent, send: {from: [hand, deck], race: type, attribute: element}, required: false}
