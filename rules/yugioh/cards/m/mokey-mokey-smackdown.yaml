name: Mokey Mokey Smackdown
effects:
  - automatic: true
    when: {destroyed: you, race: Fairy, from: monsters, was: face-up}
    if: {exists: &mokey {side: you, kind: monster, name: Mokey Mokey}}
    do: {apply: {note: enraged, until: turn}}
  - {if: {is: {noted: enraged}}, continuous: {to: *mokey, fix: {atk: 3000}}}
