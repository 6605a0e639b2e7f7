# Only what differs from edison is written here. `judge diff` shows what that overturns.
format: 1
ruleset: "house"
title: "House"
extends: edison

settings:
  starting-life: 4000
