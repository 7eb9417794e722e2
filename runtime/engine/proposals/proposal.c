#include "runtime/engine/proposals/proposal.h"

const char *proposal_source_name(ProposalSource source)
{
    static const char *const NAMES[] = {
        [SOURCE_PATTERN] = "pattern",       [SOURCE_JOSEKI] = "joseki",
        [SOURCE_RANKING] = "ranking",       [SOURCE_CAPTURE] = "capture",
        [SOURCE_CONNECTION] = "connection", [SOURCE_LIFE] = "life",
        [SOURCE_TERRITORY] = "territory",   [SOURCE_KO] = "ko",
        [SOURCE_ENDGAME] = "endgame",
    };
    return NAMES[source];
}
