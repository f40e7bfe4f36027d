# `make demo`, `make test` and `make lint` install what they need first. PROFILE=dev builds faster.
# LLVM=19 builds for that version, in target/llvm-19. HEDRA_LLVM_PREFIX says where LLVM is, if not where Debian puts it.

PROFILE ?= release
CARGO ?= cargo
PREFIX ?= /usr/local
SEEDS ?= 1-500
LIT ?= lit-22
LLVM := 22
OLDEST_LLVM := 19
ALL_TARGETS := $(or $(CARGO_TARGET_DIR),target)
ifeq ($(LLVM),22)
TARGET := $(ALL_TARGETS)
HEDRA_LLVM_PREFIX ?= $(LLVM_SYS_221_PREFIX)
LIT_TESTS := test
REQUIRE_TOOLS := utils/require
else
TARGET := $(ALL_TARGETS)/llvm-$(LLVM)
HEDRA_LLVM_PREFIX ?= /usr/lib/llvm-$(LLVM)
# Those that run what they compile, need no flang or rustc, and hold no IR in the syntax of LLVM 22.
LIT_TESTS := test/isolation $(wildcard test/kernels/c*.test) test/portable/chosen-at-run-time.test \
	test/portable/nothing-is-fused.test test/portable/own-target-is-kept.test
REQUIRE_TOOLS := LLVM=22 HEDRA_LLVM_PREFIX= utils/require
endif
export LLVM
ifneq ($(HEDRA_LLVM_PREFIX),)
export HEDRA_LLVM_PREFIX
endif
BIN := $(TARGET)/$(if $(filter dev,$(PROFILE)),debug,$(PROFILE))
# Always the whole workspace: another choice of packages has other features, and would be compiled anew.
CARGO_FLAGS := --workspace --profile $(PROFILE) --target-dir $(TARGET)
LINTERS := $(ALL_TARGETS)/linters
PYTHON_FILES := $(shell find test utils -name '*.py')

.PHONY: build install package demo bench test unit-tests lit-tests oldest-llvm-tests fuzz fuzz-csmith refresh lint rustfmt clippy ruff mypy shellcheck
.NOTPARALLEL:

build:
	@utils/require build
	$(CARGO) build $(CARGO_FLAGS)

install: build
	utils/install $(BIN) "$(DESTDIR)$(PREFIX)"

package: build
	@utils/require package
	utils/package $(BIN) $(TARGET)

demo: build
	@utils/demo $(BIN)

# Rewrites the tables and the chart in docs/performance.md.
bench: build
	@utils/require test bench
	utils/bench/field.py --plugin $(BIN)/libhedra_plugin.so
	utils/bench/bench.py --plugin $(BIN)/libhedra_plugin.so --suite classic
	utils/bench/bench.py --plugin $(BIN)/libhedra_plugin.so --suite programs
	utils/bench/stencils.py --plugin $(BIN)/libhedra_plugin.so
	utils/bench/threads.py --plugin $(BIN)/libhedra_plugin.so

test: unit-tests lit-tests

unit-tests: build
	$(CARGO) test $(CARGO_FLAGS) --no-fail-fast --quiet

lit-tests: build
	@$(REQUIRE_TOOLS) test
	$(LIT) --succinct --verbose --no-progress-bar -Dbin=$(BIN) $(LIT_TESTS)

oldest-llvm-tests:
	env -u HEDRA_LLVM_PREFIX $(MAKE) LLVM=$(OLDEST_LLVM) lit-tests

fuzz: build
	@utils/require test
	utils/fuzz/fuzz.py --opt $(BIN)/hedra-opt --seeds $(SEEDS)

fuzz-csmith: build
	@utils/require test csmith
	utils/fuzz/fuzz.py --opt $(BIN)/hedra-opt --seeds $(SEEDS) --csmith

# Rewrites all that is generated: the recorded checks of the tests, and the two reference pages.
refresh: build
	@utils/require test
	$(BIN)/hedra-opt -print-reference=options >docs/options.md
	$(BIN)/hedra-opt -print-reference=passes >docs/passes.md
	LIT=$(LIT) utils/refresh_checks.py --bin $(BIN)

lint: rustfmt clippy ruff mypy shellcheck

rustfmt:
	@utils/require lint
	$(CARGO) fmt --all --check

clippy:
	@utils/require build lint
	$(CARGO) clippy $(CARGO_FLAGS) --all-targets -- -D warnings

ruff: $(LINTERS)/installed
	$(LINTERS)/bin/ruff check --config utils/ruff.toml $(PYTHON_FILES)
	$(LINTERS)/bin/ruff format --config utils/ruff.toml --check $(PYTHON_FILES)

mypy: $(LINTERS)/installed
	$(LINTERS)/bin/mypy --config-file utils/mypy.ini $(PYTHON_FILES)

shellcheck:
	@utils/require lint
	shellcheck $$(grep -rlE '^#!/bin/(ba)?sh' --exclude='*.py' .ci utils test)

$(LINTERS)/installed: utils/linters.txt
	@utils/require lint
	python3 -m venv $(LINTERS)
	$(LINTERS)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@
