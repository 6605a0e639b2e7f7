name: Homunculus the Alchemic Being
effects:
  - limit: turn
    do:
      declare: attribute
      if: {is: {face: up}}
      as: element
      and: [{apply: {note: {declared: element}}}, {apply: {becomes: {attribute: {noted: declared}}}}]
