site_name: "Game"
site_dir: build/site
theme:
  name: material
  font: false
plugins:
  - search
  - judge
