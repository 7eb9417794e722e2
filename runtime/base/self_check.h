/* Self-checks: incremental state against a recount, and that a search put its board back. A failed
 * one is a bug in Katachi, and aborts.
 *
 * KATACHI_SELF_CHECKS is 0 in an ordinary build, which has none of them. It is 1 under
 * AddressSanitizer, where the costly ones are sampled, and 2 in `make debug`, where all are made.
 */
#ifndef RUNTIME_BASE_SELF_CHECK_H
#define RUNTIME_BASE_SELF_CHECK_H

#include "runtime/base/common.h"
#include "runtime/base/random.h"

#ifndef KATACHI_SELF_CHECKS
#ifdef __SANITIZE_ADDRESS__
#define KATACHI_SELF_CHECKS 1
#else
#define KATACHI_SELF_CHECKS 0
#endif
#endif

/* Aborts with a message, unless `fault` is NULL. */
void self_check_report(const char *function, const char *fault);

/* `fault` gives NULL, or what is wrong. */
#define SELF_CHECK(fault) (self_checks_are_on() ? self_check_report(__func__, (fault)) : (void)0)

/* For a costly check, which a sampling build makes for one `key` in `period`. The key is a hash of
 * the position, so that a run can be repeated. */
#define SELF_CHECK_SAMPLED(key, period, fault)                                                     \
    (self_checks_are_on() && self_check_is_due((key), (period))                                    \
         ? self_check_report(__func__, (fault))                                                    \
         : (void)0)

/* A function, so that the static analyser sees a use of what is kept only for a check. */
static inline bool self_checks_are_on(void)
{
    return KATACHI_SELF_CHECKS > 0;
}

static inline bool self_check_is_due(uint64_t key, uint64_t period)
{
    return KATACHI_SELF_CHECKS > 1 || scramble(key + 1) % period == 0;
}

#endif
