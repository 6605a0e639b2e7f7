name: Supremacy Berry
effects:
  - if: {not: {compare: {life: you}, equals: {life: opponent}}}
    pledge: {apply: {note: behind}, if: {compare: {life: you}, below: {life: opponent}}, else: {apply: {note: ahead}}}
    do:
      - {gain-life: 2000, if: {compare: {noted: behind}, min: 1}}
      - {damage: 1000, player: you, if: {compare: {noted: ahead}, min: 1}}
