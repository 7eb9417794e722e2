# The checks that are too slow for CI. Each has a build of its own.
# make fuzz TARGET=language   one libFuzzer target under ASan and UBSan, for SECONDS (600); needs clang
# make debug                  the tests (or ONLY=word) with every self-check made every time
# make races                  the threaded code under ThreadSanitizer
# make coverage               the share of lines that the tests run; needs gcovr

.PHONY: debug fuzz races coverage

FUZZERS := $(patsubst %.c,$(BUILD)/%,$(call sources,tests/fuzz,fuzz_*.c))
FUZZ_FLAGS := -O1 -g1 -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all
# A forged automaton may well disagree with itself.
FUZZ_FLAGS += -DKATACHI_SELF_CHECKS=0
SEEDS_language := tests/golden tests/fixtures/patterns-v1 tests/fuzz/samples/database/patterns
SEEDS_import := tests/golden
SEEDS_records := tests/fuzz/samples/records tests/fuzz/samples/texts tests/fuzz/samples/diagram
SEEDS_archives := tests/fuzz/samples/archives
SEEDS_diagram := tests/fuzz/samples/diagram
SEEDS_gtp := tests/fuzz/samples/gtp
# These edit a sample (tests/fuzz/forgery.h), so their inputs are short from the start.
FUZZ_database := -max_len=41 -len_control=0 -entropic=0
FUZZ_games := $(FUZZ_database)
FUZZ_store := $(FUZZ_database)

# Tracing comparisons teaches the fuzzer a parser's words, and would only slow these down.
$(foreach layer,board search network match games joseki playout tactics rank life fight reader exact solve judge engine study,$(BUILD)/runtime/$(layer)/%.o): \
	ALL_CFLAGS += $(if $(findstring fuzzer,$(CFLAGS)),-fno-sanitize-coverage=trace-cmp)

$(BUILD)/fuzzing.a: $(CLI_OBJECTS) $(call objects,$(addprefix tests/fuzz/,scratch.c forgery.c) tests/support/fixtures.c)
$(FUZZERS): %: %.o $(BUILD)/fuzzing.a $(BUILD)/internal.a
	@$(LINK) -fsanitize=fuzzer

fuzz:
	@$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS="$(FUZZ_FLAGS)" $(BUILD)/fuzz/tests/fuzz/fuzz_$(TARGET)
	@mkdir -p $(BUILD)/fuzz/corpus/$(TARGET)
	$(BUILD)/fuzz/tests/fuzz/fuzz_$(TARGET) -max_total_time=$(or $(SECONDS),600) -max_len=4096 -timeout=60 \
		-close_fd_mask=3 -print_final_stats=1 -artifact_prefix=$(abspath $(BUILD))/fuzz/$(TARGET)- \
		$(FUZZ_$(TARGET)) $(FUZZ_OPTIONS) $(BUILD)/fuzz/corpus/$(TARGET) $(SEEDS_$(TARGET))

debug:
	@$(MAKE) BUILD=$(BUILD)/debug CFLAGS="-O2 -g -DKATACHI_SELF_CHECKS=2" check

races: $(STANDARD)
	@$(MAKE) BUILD=$(BUILD)/races CFLAGS="-O1 -g1 -fsanitize=thread" $(addprefix $(BUILD)/races/,katachi katachi-serve tests/unit/test_public)
	@ln -sf ../standard.kdb $(BUILD)/races/
	@tests/tools/check-races $(BUILD)/races

coverage:
	@mkdir -p $(BUILD)/coverage && find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) BUILD=$(BUILD)/coverage CFLAGS="-Og --coverage" check
	@gcovr --filter '(dsl|compiler|runtime|cli)/' --exclude '.*\.[ly]$$' --gcov-ignore-parse-errors \
		--sort-uncovered --fail-under-line 90 --object-directory . $(BUILD)/coverage
