name: Megamorph
effects:
  - if: {compare: {life: you}, below: {life: opponent}}
    continuous: {to: host, base: {atk: {atk: host, value: original, times: 2}}}
  - if: {compare: {life: you}, above: {life: opponent}}
    continuous: {to: host, base: {atk: {atk: host, value: original, half: true}}}
errata:
  - from: unknown
    erratum: What resolved effects gave the monster before is lost.
    revise:
      1: {continuous: {to: host, resets: {atk: {atk: host, value: original, times: 2}}}}
      2: {continuous: {to: host, resets: {atk: {atk: host, value: original, half: true}}}}
