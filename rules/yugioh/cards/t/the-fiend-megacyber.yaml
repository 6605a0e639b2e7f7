name: The Fiend Megacyber
effects:
  - {procedure: own, if: {compare: {count: {side: opponent, kind: monster}}, min: {count: {side: you, kind: monster}, plus: 2}}}
