name: Drop Off
effects:
  - when: {drawn: opponent, cause: rule}
    do: {discard: {of: subject, count: 1, chooser: opponent}}
