# The front door: CMake builds, and code/tools/ sets up the tools.
# `make help` prints the lines that start with ##. See docs/building.md.

# Only the command line sets these, never a stray environment variable.
CHAPTER :=
TEST :=
DRAFT :=
ARGS :=

PREFIX ?= /usr/local
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
CLANGXX ?= clang++-19
CLANG_FORMAT ?= clang-format-19
CLANG_TIDY ?= clang-tidy-19

# A test's name may hold a $, which make must not expand.
override TEST := $(value TEST)
export CHAPTER TEST JOBS CLANGXX CLANG_FORMAT CLANG_TIDY
MAKEFLAGS += --no-print-directory

scripts := code/tools
setup := sh $(scripts)/setup/setup.sh
build := sh $(scripts)/make/cmake_tree.sh
build_trees := MAKEFLAGS=--no-print-directory $(MAKE) -f $(scripts)/make/trees.mk \
  -j$(if $(filter 1,$(JOBS)),1,2)
check_chapter := sh $(scripts)/make/check_chapter.sh
python := build/tools/venv/bin/python
build_book := $(python) $(scripts)/build_book.py
measure := PYTHONPATH=$(scripts):build/tools/lib-mutate $(python) -m measure
pytest := PATH="$$PWD/build/tools/bin:$$PATH" $(python) -m pytest \
  -c code/tests/pytest.ini --rootdir . --numprocesses $(JOBS) code/tests
run_doctests := ctest --parallel $(JOBS) --output-on-failure --no-tests=error

.PHONY: help book programs seal steps test sweep test-long second-opinions coverage mutate strength fuzz bench pdf dist install format lint clean
.NOTPARALLEL:
.SILENT:

## make help                 Print this list.
help:
	sed -n 's/^## //p' Makefile

## make book                 Build the programs and the book.
##   CHAPTER=dice            Build only that chapter's pages.
##   DRAFT=1                 Only warn about unfinished Korean-English pairs.
##   PURI_REPOSITORY=URL     Show the repository's address in "Start here".
book:
	$(check_chapter) chapters
	$(setup) book
	$(build_trees) generated=$(if $(CHAPTER),$(CHAPTER)-generated,generated)
	$(build_book) $(if $(filter-out 0,$(DRAFT)),--draft) \
	  $(if $(CHAPTER),--only $(CHAPTER))
	$(if $(CHAPTER),,echo "책을 여세요 | Open the book: $$PWD/build/html/index.html")

## make programs             Build only the programs, into build/bin/.
programs:
	$(setup) programs
	$(build) native programs

## make seal                 Let the judge trust the listings as they are now.
seal:
	$(setup) code
	cmake -DOUTPUT=code/tools/pins/seals.txt -P code/tools/cmake/Seal.cmake

## make steps                Count the steps of the book's solutions again.
##   ARGS="boats lcs"        Only for those problems.
steps: book
	$(setup) test
	PATH="$$PWD/build/tools/bin:$$PATH" $(measure).steps $(ARGS)

## make test                 Run every doctest, build the book, judge every
##                           solution, and try each kind of page and control.
##   CHAPTER=kart            Run only the doctests of code/kart/.
##   CHAPTER=kart TEST="..." Run only the doctest with that name.
test:
ifneq ($(CHAPTER)$(TEST),)
	sh $(scripts)/make/test_chapter.sh
else
	$(setup) test
	echo '== Doctests under ASan and UBSan'
	$(build) sanitized doctests
	$(run_doctests) --test-dir build/sanitized
	echo '== The book'
	$(build_trees) generated=generated
	$(build_book)
	echo "== The page's logic, under Node"
	node --test code/tests/web/*.test.mjs
	echo '== The programs, the pages and the tools'
	$(pytest) -m 'not sweep and not firefox and not long'
endif

## make sweep                Try every page and every problem in every way.
sweep: book
	$(setup) test
	$(pytest) -m 'sweep and not firefox and not long'

## make second-opinions      Test with Clang, for coverage, and in Firefox.
second-opinions: coverage
	$(setup) test
	$(setup) opinions
	echo '== Doctests with Clang and libc++'
	$(build) clang all
	$(run_doctests) --test-dir build/clang
	echo '== The main paths in Firefox'
	$(pytest) -m firefox

## make test-long            Verify every chess and kart input, and try every
##                           listing and mistake in the page.
test-long: book
	$(setup) test
	$(build) native long-tests
	$(pytest) -m long

## make coverage             Check that the doctests run every listed line.
coverage: book
	$(setup) coverage
	$(build) coverage doctests submissions
	$(measure).coverage

## make mutate               Check that the doctests catch broken idea headers.
mutate: programs
	$(setup) mutate
	$(measure).mutate $(ARGS)

## make strength             Check that the judge's tests catch broken solutions.
strength: programs
	$(setup) mutate
	$(measure).strength $(ARGS)

## make fuzz                 Fuzz the reader, the input formats and the checkers.
fuzz: programs
	$(setup) fuzz
	$(build) fuzz fuzz
	$(measure).fuzz $(ARGS)

## make bench                Print the speed ratios. Run it on an idle machine.
##   ARGS=--help             List the options (for mutate, strength and fuzz too).
bench: book
	$(setup) test
	$(setup) bench
	$(measure).bench $(ARGS)

## make pdf                  Print the book and its handouts into build/pdf/.
pdf: book
	$(setup) pdf
	PATH="$$PWD/build/tools/bin:$$PATH" PYTHONPATH=$(scripts) $(python) -m paper

## make dist                 Add the PDFs to the book, and pack it, and puri
##                           with it, into build/dist/.
dist: pdf
	$(build_book) --pdfs
	sh $(scripts)/make/dist.sh

## make install              Install puri, and the book if it is built.
##   PREFIX=~/.local         Install there instead of /usr/local.
install: programs
	prefix="$(PREFIX)"; \
	case $$prefix in "~"|"~/"*) prefix=$$HOME$${prefix#?} ;; esac; \
	cmake --install build/native --prefix "$$prefix"

## make format               Format the C++ and the Python in place.
format:
	$(check_chapter) code
	$(setup) format
	sh $(scripts)/lint/format.sh $(addprefix code/,$(CHAPTER))

## make lint                 Check format, lint and types; change nothing.
##   CHAPTER=dice            Only code/dice/ (for format too).
lint:
	$(check_chapter) code
	$(setup) lint
	sh $(scripts)/lint/lint.sh $(addprefix code/,$(CHAPTER))

## make clean                Delete all of build/ except build/tools/.
clean:
	[ ! -d build ] || find build/ -mindepth 1 -maxdepth 1 ! -name tools \
	  -exec rm -rf {} +
	echo 'Kept the downloaded tools in build/tools/; "rm -rf build" removes them.'

## JOBS=1 with any target    Run that many jobs at once (default: one a core).
