/* The databases in tests/fixtures, of every kind and format version. */
#ifndef TESTS_SUPPORT_FIXTURES_H
#define TESTS_SUPPORT_FIXTURES_H

#include "runtime/base/buffer.h"

/* Checksums cover every byte of the first FIXTURE_COUNT. One more has additions, between which lie
 * bytes that are never read. */
enum { FIXTURE_COUNT = 4, FIXTURE_WITH_ADDITIONS = FIXTURE_COUNT };

/* Unpacks one, from the top of the checkout. The buffer is empty if that fails. */
Buffer fixture_read(size_t index);

#endif
