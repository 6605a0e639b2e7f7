# Windows inside a chain, and cards for them.
format: 2
extends: starlight
readings: {effect-points: answerable}
settings: {berserk-threshold: 3}
cards:
  Ward: {kind: spell, subtype: instant, effects: {when: {targeting: {kind: follower, yours: true}}, do: {to-deck: subject}}}
  Afterglow: {kind: spell, subtype: instant, effects: {when: {after-resolution: {kind: spell, yours: false}}, do: {gain-life: 300}}}
  Starfall: {kind: spell, subtype: instant, effects: {when: {transforming: opponent}, do: {destroy: subject}}}
