name: Night Wing Sorceress
effects:
  - continuous: {to: {side: you, name: Assault Mode Activate, hidden: true}, usable-at-once: true}
