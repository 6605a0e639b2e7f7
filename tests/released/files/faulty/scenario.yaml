{id: unmet, title: An unmet expectation, ruleset: edison, expect: {A: {life: 1}}}
