name: Unstable Evolution
effects:
  - {use: equip-spell, to: {}}
  - {if: {compare: {life: you}, below: {life: opponent}}, continuous: {to: host, original: {atk: 2400}}}
  - {if: {compare: {life: you}, above: {life: opponent}}, continuous: {to: host, original: {atk: 1000}}}
