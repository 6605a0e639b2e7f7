name: Kunoichi
effects:
  - {when: {changes-control: self}, do: {who: {controller: self}, discard: {random: true}}}
