#include "runtime/engine/explain.h"

void explain_proposal(const Proposal *proposal, Buffer *text)
{
    const Pattern *pattern = proposal->match.pattern;
    if (!pattern) {
        buffer_add_text(text, proposal->text);
        return;
    }
    const PatternTable *table = proposal->match.table;
    bool binding = pattern->flags & PATTERN_BINDING;
    if (pattern->kind == KIND_AVOID)
        buffer_add_text(text, binding ? "never: " : "avoid: ");
    else if (binding)
        buffer_add_text(text, "always: ");
    buffer_printf(text, "%s (%s:%u)", match_name(&proposal->match),
                  table_text(table, pattern->file), pattern->line);
    if (pattern->reason || pattern->title)
        buffer_printf(text, ": %s",
                      table_text(table, pattern->reason ? pattern->reason : pattern->title));
}

/* The higher, the better a reason it makes: a pattern, by its value, before a purpose, and that
 * before the model's word and the small-board patterns, which only correct it. */
static float merit_as_reason(const Proposal *proposal)
{
    const PatternWeight *pattern = proposal->pattern_weight;
    if (proposal->value <= 0 || proposal->check == CHECK_FAILED)
        return pattern && pattern->binding == BINDS_ALWAYS ? INFINITY : 0;
    if (pattern)
        return pattern->binding ? INFINITY : 2 + proposal->value;
    return proposal->match.pattern ? 0 : proposal->source == SOURCE_RANKING ? 1 : 2;
}

static const Proposal *main_reason(const ProposedMove *candidate)
{
    const Proposal *best = NULL;
    for (int i = 0; i < candidate->proposal_count; i++)
        if (merit_as_reason(&candidate->proposals[i]) > (best ? merit_as_reason(best) : 0))
            best = &candidate->proposals[i];
    return best;
}

void explain_decision(const Decision *decision, Buffer *text)
{
    const ProposedMove *chosen = decision->candidates.items;
    buffer_printf(text, "%s ", color_name(decision->color));
    if (decision->resigns)
        buffer_add_text(text, "resigns");
    else if (decision->move == PASS)
        buffer_add_text(text, "passes");
    else
        buffer_printf(text, "plays %s", vertex(decision->size, decision->move).text);
    if (decision->playouts)
        buffer_printf(text, " after %d playout%s", decision->playouts,
                      plural((size_t)decision->playouts));
    if (decision->reused)
        buffer_printf(text, " and %d kept", decision->reused);
    if (chosen->visits)
        buffer_printf(text, " (wins %.0f%%, lead %+.1f)", 100 * chosen->win_rate, chosen->lead);
    const Proposal *reason = decision->resigns ? NULL : main_reason(chosen);
    if (decision->chosen_by == CHOSEN_BY_SIMPLE_PLAYER)
        reason = chosen->proposals;
    if (reason) {
        buffer_add_text(text, ": ");
        explain_proposal(reason, text);
    }
}

const char *grounds_name(ChosenBy chosen_by)
{
    static const char *const NAMES[] = {
        [CHOSEN_BY_SEARCH] = "search",
        [CHOSEN_BY_KNOWLEDGE] = "knowledge",
        [CHOSEN_BY_ALWAYS] = "always",
        [CHOSEN_TO_FINISH] = "finish",
        [CHOSEN_TO_PASS] = "pass",
        [CHOSEN_BY_ENDGAME] = "endgame",
        [CHOSEN_BY_SIMPLE_PLAYER] = "simple",
    };
    return NAMES[chosen_by];
}

const char *check_name(ProposalCheck check)
{
    static const char *const NAMES[] = {
        [CHECK_PASSED] = "achieved", [CHECK_UNDECIDED] = "undecided", [CHECK_FAILED] = "failed"};
    return NAMES[check];
}
