name: Blackwing - Silverwind the Ascendant
nicknames: silverwind
synchro: {tuner: {archetype: Blackwing}, min: 2}
effects:
  - when: {summoned: self, how: synchro}
    if: {not-done: battle}
    optional: true
    target: {def: &below {max: {atk: self, plus: -1}}, count: {max: 2}}
    pledge: {apply: {player: you, cannot: battle, until: turn}}
    do: {destroy: {of: target, def: *below}, if: {is: {face: up}}}
  - {if: {turn: opponent}, continuous: {to: {side: you, archetype: Blackwing}, instead: {of: destruction, cause: battle, per-turn: 1}}}
errata:
  - from: unknown
    erratum: It need only be on the field when its effect resolves, even face-down.
    revise: {1: {do: {destroy: {of: target, def: {max: {atk: self, plus: -1}}}, if: {exists: self}}}}
