name: Remote Revenge
known-wrong: It cannot answer an effect that targets one monster and also a spell or trap here, though by its 2010 ruling it can.
effects:
  - answers: {target-count: 1, targets: {side: you, from: monsters}, would: {destroy: {kind: monster}}}
    target: {side: opponent, from: monsters, other-target: true}
    do: {retarget: target}
errata:
  - {from: unknown, known-wrong: null}
