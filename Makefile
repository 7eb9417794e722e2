# make          the program (build/katachi) and the standard database
# make demo     install what is missing, build, and show the main job
# make test     install what is missing, build, and run the tests
# make bench    the benchmarks; BENCH=match runs one
# make install  under PREFIX (/usr/local) and DESTDIR; also uninstall, dist and deb
# make fuzz     and races and coverage: the slow checks of tests/tools/checks.mk
# make lint     clang-format, clang-tidy, ShellCheck, ESLint, the include directions and circles

BUILD ?= build
CFLAGS ?= -O2 -g
SHARED ?= ../shared
JOBS ?= $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(MAKELEVEL),0)
MAKEFLAGS += -j$(JOBS)
endif

STRICT := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
# Hot code joins tests with | on purpose, to save the branches.
STRICT += $(if $(findstring clang,$(CC)),-Wno-bitwise-instead-of-logical)
LANGUAGE := -std=c11 -D_GNU_SOURCE -I. -I$(BUILD)
ALL_CFLAGS = $(LANGUAGE) $(STRICT) $(WERROR) -pthread -fPIC -fvisibility=hidden \
	-ffp-contract=off $(CPPFLAGS) $(CFLAGS)
LIBS := -llmdb -lxxhash -luchardet -lunistring -larchive -ldeflate -lz -lm
CLI_LIBS := -ljansson

sources = $(sort $(shell find $(1) -name node_modules -prune -o -name '$(2)' -print 2>/dev/null))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

GRAMMARS := $(patsubst %.y,$(BUILD)/%.tab.c,$(call sources,dsl,*.y))
SCANNERS := $(patsubst %.l,$(BUILD)/%.yy.c,$(call sources,dsl,*.l))
GENERATED := $(GRAMMARS) $(SCANNERS)
LIB_OBJECTS := $(call objects,$(call sources,dsl compiler runtime,*.c)) $(GENERATED:.c=.o)
WORKBENCH_OBJECTS := $(call objects,$(call sources,cli/workbench,*.c)) $(BUILD)/cli/workbench/page_files.o
CLI_OBJECTS := $(filter-out %/main.o $(WORKBENCH_OBJECTS),$(call objects,$(call sources,cli,*.c)))
EXECUTABLES := $(BUILD)/katachi $(BUILD)/katachi-serve
SUPPORT_OBJECTS := $(call objects,$(call sources,tests/support,*.c))
UNITS := $(patsubst %.c,$(BUILD)/%,$(call sources,tests/unit,test_*.c))
BENCHES := $(patsubst %.c,$(BUILD)/%,$(call sources,tests/bench,bench_*.c))
TOOLS := $(patsubst %.c,$(BUILD)/%,$(call sources,tests/tools,*.c))
KNOWLEDGE := $(wildcard patterns joseki)
STANDARD := $(if $(KNOWLEDGE),$(BUILD)/standard.kdb)

.PHONY: all programs demo test check bench run-bench lint format clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(EXECUTABLES) $(STANDARD)
programs: $(EXECUTABLES) $(UNITS) $(BENCHES) $(TOOLS)

$(BUILD)/%.tab.c: %.y
	@mkdir -p $(@D)
	bison -Wall -Werror --header=$(@:.c=.h) -o $@ $<

$(BUILD)/%.yy.c: %.l
	@mkdir -p $(@D)
	flex --header-file=$(@:.c=.h) -o $@ $<

$(BUILD)/%.o: %.c | $(GENERATED)
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<

# The skeletons of flex and bison are not written for -Wconversion.
$(GENERATED:.c=.o): %.o: %.c | $(GENERATED)
	@echo "CC $<"
	@$(CC) $(ALL_CFLAGS) -Wno-conversion -Wno-sign-conversion -MMD -MP -c -o $@ $<

# The graph network's many short loops gain much from being unrolled.
$(BUILD)/runtime/network/graph_network.o $(BUILD)/compiler/learn/fights/graph_gradient.o: \
	ALL_CFLAGS += $(if $(findstring clang,$(CC)),,-fpeel-loops)

# These check or convert megabytes whenever the program starts.
$(addprefix $(BUILD)/runtime/,db/weights.o db/shape_index.o rank/model.o network/graph_network.o): \
	ALL_CFLAGS += $(if $(findstring clang,$(CC)),,-fvect-cost-model=dynamic)

# A database records which compiler made each segment, so that no other reuses it.
COMPILER_SOURCES := $(call sources,dsl compiler runtime/db,*.*)
$(BUILD)/compiler/reuse.o: $(COMPILER_SOURCES)
$(BUILD)/compiler/reuse.o: ALL_CFLAGS += -DCOMPILER_CHECKSUM='"$(shell cat $(COMPILER_SOURCES) | cksum)"'

# The workbench's page is built into the program, with the manual's meanings of condition words.
$(BUILD)/cli/workbench/page_files.o: cli/workbench/embed-page cli/workbench/page.h docs/reference/conditions.md $(shell find cli/workbench/page)
	@mkdir -p $(@D)
	@cli/workbench/embed-page cli/workbench/page docs/reference/conditions.md >$(@:.o=.c)
	@$(CC) $(ALL_CFLAGS) -c -o $@ $(@:.o=.c)

$(BUILD)/internal.a: $(LIB_OBJECTS)
$(BUILD)/support.a: $(SUPPORT_OBJECTS)
$(BUILD)/cli.a: $(CLI_OBJECTS)
$(BUILD)/internal.a $(BUILD)/support.a $(BUILD)/cli.a $(BUILD)/fuzzing.a:
	@rm -f $@
	@$(AR) qcs $@ $^

LINK = $(CC) $(CFLAGS) $(LDFLAGS) -pthread -Wl,--as-needed -o $@ $^ $(LIBS) $(CLI_LIBS)

$(BUILD)/katachi: $(BUILD)/cli/main.o $(CLI_OBJECTS) $(BUILD)/internal.a
	@echo "LD $@"
	@$(LINK)

$(BUILD)/katachi-serve: $(WORKBENCH_OBJECTS) $(BUILD)/cli.a $(BUILD)/internal.a
	@echo "LD $@"
	@$(LINK) -lmicrohttpd

$(UNITS) $(BENCHES) $(TOOLS): %: %.o $(BUILD)/support.a $(BUILD)/cli.a $(BUILD)/internal.a
	@$(LINK) -lcmocka

$(BUILD)/standard.kdb: $(BUILD)/katachi $(if $(KNOWLEDGE),$(shell find $(KNOWLEDGE)))
	$(BUILD)/katachi compile --standard $(KNOWLEDGE) -o $@

include cli/packaging/install.mk

demo:
	@tests/tools/packages build demo
	@$(MAKE) all
	@tests/tools/demo $(BUILD)

test:
	@tests/tools/packages build test
	@$(MAKE) check

# The tests alone, with nothing installed. ONLY=board runs those whose name holds "board".
check: all $(UNITS) $(BUILD)/tests/tools/othello
	@BUILD=$(BUILD) SHARED=$(SHARED) JOBS=$(JOBS) tests/run $(ONLY)

bench:
	@tests/tools/packages build test
	@$(MAKE) run-bench

run-bench: all $(BENCHES)
	@BUILD=$(BUILD) SHARED=$(SHARED) tests/bench/run $(BENCH)

include tests/tools/checks.mk

C_FILES := $(call sources,dsl compiler runtime cli tests,*.[ch])
TIDY_STAMPS := $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))
SCRIPTS = $(shell grep -rlE --exclude-dir=node_modules '^#!.*\b(ba)?sh$$' .ci cli tests)

lint: $(TIDY_STAMPS) $(LIB_OBJECTS) $(CLI_OBJECTS)
	@tests/tools/node-modules
	@tests/node_modules/.bin/eslint --config tests/eslint.config.js cli/workbench/page tests
	@clang-format --dry-run --Werror $(C_FILES)
	@shellcheck -x $(SCRIPTS)
	@tests/tools/include-directions
	@tests/tools/type-names
	@tests/tools/circles $(BUILD)

$(BUILD)/%.tidy: %.c .clang-tidy | $(GENERATED)
	@mkdir -p $(@D)
	@echo "TIDY $<"
	@clang-tidy --quiet $< -- $(LANGUAGE) -Xclang -analyzer-config -Xclang max-nodes=15000 \
		>$@.log 2>&1 || { cat $@.log; exit 1; }
	@mv $@.log $@

format:
	@clang-format -i $(C_FILES)

clean:
	rm -rf $(BUILD)

-include $(call sources,$(wildcard $(addprefix $(BUILD)/,dsl compiler runtime cli tests)),*.d)
