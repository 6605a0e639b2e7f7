name: Ruin, Queen of Oblivion
effects:
  - name: again
    when: {destroys-by-battle: self}
    if: {battling-as: attacker}
    optional: true
    do: {attack-again: self}
errata:
  - from: unknown
    erratum: Only its first attack earns another.
    revise: {again: {if: [{battling-as: attacker}, {compare: {how-often: {attack-declared: self, within: [turn, stay]}}, max: 1}]}}
