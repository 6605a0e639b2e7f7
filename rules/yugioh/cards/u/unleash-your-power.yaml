name: Unleash Your Power!
effects:
  - if: {exists: &dormant {side: you, kind: monster, subtype: gemini, gemini-status: false}}
    pledge: {for-each: *dormant, do: {apply: {to: it, note: present, until: turn}}}
    do:
      apply: {to: {side: you, noted-here: present, gemini-status: false, count: as-many}, gemini-status: true}
      as: woken
      required: false
      and: {later: {when: end-phase, do: {change-position: {of: woken, noted: present}, to: set}}}
