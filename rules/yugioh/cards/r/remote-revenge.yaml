name: Remote Revenge
effects:
  - answers: {target-count: 1, targets: {side: you, from: monsters}, would: {destroy: {kind: monster}}}
    target: {side: opponent, from: monsters, other-target: true}
    do: {retarget: target}
