name: Remote Revenge
note: By its 2010 ruling it can answer an effect that targets one monster and also a spell or trap. Here it is wrongly refused.
effects:
  - answers: {target-count: 1, targets: {side: you, from: monsters}, would: {destroy: {kind: monster}}}
    target: {side: opponent, from: monsters, other-target: true}
    do: {retarget: target}
