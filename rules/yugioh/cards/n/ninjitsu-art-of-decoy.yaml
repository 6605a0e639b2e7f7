name: Ninjitsu Art of Decoy
effects:
  - {target: {side: you, kind: monster, archetype: Ninja}, do: {bind: {of: target, face: up}}}
  - {if: {is: {not: {noted: lapsed}}}, continuous: {to: host, immune: {against: destruction, cause: battle}}}
  - {name: lapse, automatic: true, always: true, if: {is: {negated: true, not: {noted: lapsed}}}, do: {apply: {note: lapsed}}}
errata:
  - from: unknown
    erratum: It protects the monster again once it is no longer negated.
    revise: {2: {if: null}, lapse: null}
