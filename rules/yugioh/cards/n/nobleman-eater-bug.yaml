name: Nobleman-Eater Bug
effects:
  - when: {flipped: self}
    target: {kind: monster, count: {count: {kind: monster, doomed: false}, at-least: 1, at-most: 2}}
    do: {destroy: target}
errata:
  - from: unknown
    erratum: It needs two targets, and does nothing with one.
    revise: {1: {target: {kind: monster, count: 2}, do: {destroy: target, if: {compare: {count: {of: target, from: monsters}}, min: 2}}}}
