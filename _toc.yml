format: jb-book
root: book/index
parts:
  - caption: I. Games with a last move
    chapters:
      - file: book/chapters/01-wheel
      - file: book/chapters/02-bearing-off
      - file: book/chapters/03-search
  - caption: II. A game with no last move
    chapters:
      - file: book/chapters/04-locked-boxes
      - file: book/chapters/05-elimination
      - file: book/chapters/06-failed-recursions
      - file: book/chapters/07-game-length
      - file: book/chapters/08-forward-probabilities
  - caption: III. Beyond the sources
    chapters:
      - file: book/chapters/09-proof
      - file: book/chapters/10-bad-play
      - file: book/chapters/11-variants
  - caption: IV. Any game
    chapters:
      - file: book/chapters/12-pig
      - file: book/chapters/13-your-own-game
  - caption: V. Encores
    chapters:
      - file: book/chapters/14-doubling
      - file: book/chapters/15-two-locks
  - caption: Going further
    chapters:
      - file: book/chapters/projects
  - caption: Teaching
    chapters:
      - file: book/teaching/guide
      - file: book/teaching/classes
      - file: book/teaching/sheets
      - file: book/teaching/assignment
      - file: book/teaching/questions
      - file: book/teaching/exam
      - file: book/teaching/edition
  - caption: Reference
    chapters:
      - file: book/reference/sources
      - file: book/reference/corrections
      - file: book/reference/notation
      - file: book/reference/running
      - file: book/reference/downloads
      - file: book/reference/library
      - file: book/reference/solver
      - file: book/reference/performance
      - file: book/reference/changes
      - file: book/reference/maintaining
      - file: book/reference/bibliography
