name: Core Blast
effects:
  - name: activate
  - &blast
    name: destroy
    when: {standby-phase: you}
    if:
      - {exists: {side: you, kind: monster, archetype: Koa'ki Meiru}}
      - {compare: {count: {side: opponent, kind: monster}}, above: {count: {side: you, kind: monster}}}
    limit: turn
    do: {destroy: {side: opponent, count: {count: {side: opponent}, minus: {count: {side: you, kind: monster}}, at-least: 0}}}
    on-request: true
  - {<<: *blast, from: field, optional: true, on-request: false}
