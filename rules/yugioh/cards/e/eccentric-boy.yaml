name: Eccentric Boy
effects:
  - {always: true, continuous: {synchro-only: {one-from: hand}}}
  - automatic: true
    always: true
    from: anywhere
    when: {used-as-material: self, how: synchro}
    do: {apply: {to: victim, negated: true, cannot: activate, instead: {of: leaving-the-field, goes: banished}}}
