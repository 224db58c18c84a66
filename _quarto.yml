project:
  type: website
  output-dir: _docs

format:
  html:
    theme: [cosmo, book.scss]
    toc: true
    html-math-method: mathml  # browsers draw it themselves, so the site works offline
    grid:
      sidebar-width: 300px
      body-width: 960px
      margin-width: 220px

website:
  title: survtime_nb
  page-navigation: true
  sidebar:
    style: docked
    search: true
    collapse-level: 1
    contents:
      - {text: Home, href: index.ipynb}
      - {section: Tutorials, contents: "tutorials/*.ipynb"}
      - architecture.ipynb
      - {section: "0x Survival maths", contents: "/0*.ipynb"}
      - {section: "1x Metrics and classical models", contents: "/1*.ipynb"}
      - {section: "2x Data", contents: "/2*.ipynb"}
      - {section: "3x Synthetic patients", contents: "/3*.ipynb"}
      - {section: "4x Networks", contents: "/4*.ipynb"}
      - {section: "5x Training and models", contents: "/5*.ipynb"}
      - {section: "6x Evaluation", contents: "/6*.ipynb"}
      - {section: "7x The command", contents: "/7*.ipynb"}
      - 90_package.ipynb
      - {section: Benchmarks, contents: "benchmarks/*.ipynb"}
      - section: The project
        contents: [CONTRIBUTING.md, CHANGELOG.md, CREDITS.md]
