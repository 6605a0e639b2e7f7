site_name: "House"
site_dir: build/site
theme:
  name: material
  font: false
plugins:
  - search
  - judge
