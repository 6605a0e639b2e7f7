name: Megamorph
effects:
  - if: {compare: {life: you}, below: {life: opponent}}
    continuous: {to: host, base: {atk: {atk: host, value: original, times: 2}}}
  - if: {compare: {life: you}, above: {life: opponent}}
    continuous: {to: host, base: {atk: {atk: host, value: original, half: true}}}
