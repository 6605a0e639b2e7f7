name: Chain Destruction
effects:
  - when: {summoned: {atk: {max: 2000}}}
    target: {of: subject, atk: {max: 2000}, count: 1}
    do: {destroy: {from: [hand, deck, extra], side: {controller: target}, same: {name: target}, count: all}, required: false}
errata:
  - from: unknown
    erratum: It leaves the extra deck alone.
    revise: {1: {do: {destroy: {from: [hand, deck], side: {controller: target}, same: {name: target}, count: all}, required: false}}}
