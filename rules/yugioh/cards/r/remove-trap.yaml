name: Remove Trap
effects:
  - {target: {kind: trap, face: up}, do: {destroy: {of: target, face: up}}}
