name: Rules
on: [push, pull_request]
permissions:
  contents: read
env:
  RULESET: "rules/$name"
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install -r requirements.txt
      - run: judge lint
      - run: judge check
      - run: judge site
      - name: Show what this change overturns
        if: $${{ !cancelled() && github.event_name == 'pull_request' }}
        run: |
          judge diff "origin/$$GITHUB_BASE_REF:$$RULESET" "$$RULESET" --jobs 0 --markdown \
            >> "$$GITHUB_STEP_SUMMARY" || test $$? -eq 1
