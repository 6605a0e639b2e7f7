name: Cyber Shadow Gardna
effects:
  - {use: trap-monster, as: {subtype: effect, race: Machine, attribute: EARTH, level: 4, atk: 0, def: 0}, turn: opponent, during: [main, main2]}
  - {name: copy, from: monsters, automatic: true, when: {attacked: self}, do: &copy {apply: {base: {atk: {atk: attacker}, def: {def: attacker}}}}}
  - {name: set, from: monsters, when: {end-phase: opponent}, do: {change-position: self, to: set}}
errata:
  - from: unknown
    erratum: Copying the attacker's stats is a chain link.
    revise: {copy: {automatic: null}}
