INHERIT: judge/publish/mkdocs.yml  # the theme and the navigation, shared with `judge site`
docs_dir: site
site_dir: build/site
theme:
  custom_dir: judge/publish/theme
