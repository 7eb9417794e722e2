#!/usr/bin/env bash
# The workbench's journeys in headless Chromium. They report themselves, one a line.
# shellcheck source=tests/cli/lib.sh
source "$(dirname "$0")/lib.sh"

test_the_journeys() {
    skip_if_sanitized "the browser tests run"
    command -v "${CHROMIUM:-chromium}" >/dev/null || skip "needs Chromium"
    needs_node_modules
    node "$ROOT/tests/browser/journeys.js" "$KATACHI"
}

run_tests
