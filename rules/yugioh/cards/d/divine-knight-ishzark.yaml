name: Divine Knight Ishzark
nicknames: ishzark
effects:
  - when: {battled: self}
    if: {exists: {of: opposing-battler, doomed: true}}
    do: {banish: opposing-battler}
