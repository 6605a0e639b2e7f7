name: Kunoichi
effects:
  - {when: {changes-control: self}, limit: chain, do: {who: {controller: self}, discard: {random: true}}}
