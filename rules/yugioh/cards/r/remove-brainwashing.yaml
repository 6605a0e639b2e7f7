name: Remove Brainwashing
effects:
  - continuous: {to: {kind: monster, owned-by: you}, control: you}
  - continuous: {to: {kind: monster, owned-by: opponent}, control: opponent}
