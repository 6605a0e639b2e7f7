name: Caius the Shadow Monarch
nicknames: caius
effects:
  - when: {summoned: self, how: tribute}
    target: {from: field}
    do: {banish: target, as: exiled, and: {damage: 1000, if: {exists: {of: exiled, attribute: DARK}}}}
errata:
  - from: 2010-03-01
    until: 2010-08-31
    note: A monster that its own condition banishes is not banished by Caius, and so brings no damage.
    revise:
      1:
        do:
          banish: {of: target, not: {granted: instead-of-leaving-the-field}}
          as: exiled
          and: {damage: 1000, if: {exists: {of: exiled, attribute: DARK}}}
          else: {banish: target}
