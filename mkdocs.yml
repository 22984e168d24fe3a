site_name: Observatory Widgets
site_dir: build/site
use_directory_urls: false # The site then opens from disk, with no server.

theme:
  name: material
  font: false # The default fonts load from a CDN.
  features: [content.code.copy, navigation.footer, navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: blue grey
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: blue grey

validation:
  omitted_files: warn
  unrecognized_links: warn
  anchors: warn

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true, toc_depth: 3}

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src, backends]
          options:
            docstring_options: {returns_multiple_items: false, warn_missing_types: false}
            docstring_section_style: list
            filters: ["!^_"]
            heading_level: 3
            inherited_members: true
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false

nav:
  - Home: index.md
  - getting-started.md
  - Concepts:
      - concepts/stages.md
      - concepts/error.md
      - concepts/verdicts.md
      - concepts/architecture.md
      - concepts/glossary.md
  - How-to guides:
      - how-to/model-does-not-run.md
      - how-to/int8-model-is-wrong.md
      - how-to/model-outputs-nan.md
      - how-to/wrong-on-the-device.md
      - how-to/language-model-got-worse.md
      - how-to/model-is-slow.md
      - how-to/model-is-too-large.md
      - how-to/report-from-a-script.md
      - how-to/gate-in-ci.md
      - how-to/add-a-backend.md
  - Reference:
      - reference/api.md
      - reference/command.md
      - reference/views.md
      - reference/inputs.md
      - reference/model-files.md
      - reference/accuracy.md
      - reference/diagnosis.md
      - reference/costs.md
      - reference/repair.md
      - reference/troubleshooting.md
      - reference/runtime.md
      - reference/debugger.md
      - reference/delegation.md
      - reference/profiling.md
      - reference/size-and-memory.md
      - reference/observatory.md
      - reference/capture.md
      - reference/file-formats.md
      - reference/sharing.md
      - reference/backends.md
      - reference/qualcomm.md
      - reference/plug-ins.md
      - reference/limits.md
      - reference/benchmarks.md
