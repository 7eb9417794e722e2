/* What every unit test includes: cmocka, and boards drawn as pictures. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "tests/support/boards.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* The test program's main: `RUN_TESTS(cmocka_unit_test(one), cmocka_unit_test(two))`. */
#define RUN_TESTS(...)                                                                             \
    int main(void)                                                                                 \
    {                                                                                              \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                           \
        return cmocka_run_group_tests(tests, NULL, NULL);                                          \
    }

/* cmocka's assert_float_equal takes NaN and infinity to be equal to anything. */
#define assert_near(got, wanted, margin)                                                           \
    do {                                                                                           \
        double got_ = (got), wanted_ = (wanted);                                                   \
        if (!(fabs(got_ - wanted_) <= (margin)))                                                   \
            fail_msg("%s is %g, not %g", #got, got_, wanted_);                                     \
    } while (0)

/* An assertion that the static analyser knows to end the test. */
#define REQUIRE(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s", #condition);                                                            \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

#endif
