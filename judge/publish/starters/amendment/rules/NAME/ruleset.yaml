# Only what differs from $base is written here. `judge diff` shows what that overturns.
format: 2
ruleset: "$name"
title: "$title"
extends: $extends

settings:
  starting-life: $life
