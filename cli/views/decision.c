#include "cli/views/decision.h"

#include "cli/output.h"
#include "cli/views/board.h"

enum { MOST_REASONS_SHOWN = 6, LETTERS = 26 };

static bool is_shown(const Decision *decision, size_t index, int most)
{
    const ProposedMove *candidate = &decision->candidates.items[index];
    return index == 0 || candidate->standing == STANDING_FORBIDDEN ||
           (index < (size_t)most && (candidate->visits || candidate->proposal_count));
}

static json_t *json_line(BoardSize size, const Point *line, int length)
{
    json_t *moves = json_array();
    for (int i = 0; i < length; i++)
        json_array_append_new(moves, json_point(size, line[i]));
    return moves;
}

static json_t *json_rounded(double value)
{
    return json_real(round(value * 1e4) / 1e4);
}

static json_t *json_proposal(BoardSize size, const Proposal *proposal)
{
    Buffer text = {0};
    explain_proposal(proposal, &text);
    json_t *json = json_pack(
        "{ss so so so so so}", "source", proposal_source_name(proposal->source), "text",
        json_text(buffer_text(&text)), "value", json_rounded(proposal->value), "uncertainty",
        json_rounded(proposal->uncertainty), "check", json_text(check_name(proposal->check)),
        "reading", json_line(size, proposal->line, proposal->line_length));
    buffer_free(&text);
    json_object_set_new(json, "weight", json_rounded(proposal->weight));
    const Match *match = &proposal->match;
    if (match->pattern) {
        PointSet points = match_points(match, size, 0);
        json_object_set_new(json, "pattern", json_text(match_name(match)));
        json_object_set_new(json, "file",
                            json_text(table_text(match->table, match->pattern->file)));
        json_object_set_new(json, "line", json_integer(match->pattern->line));
        json_object_set_new(json, "points", json_points(size, &points));
    }
    return json;
}

static json_t *json_candidate(BoardSize size, const ProposedMove *candidate)
{
    json_t *reasons = json_array();
    for (int i = 0; i < candidate->proposal_count; i++)
        json_array_append_new(reasons, json_proposal(size, &candidate->proposals[i]));
    bool searched = candidate->visits > 0;
    return json_pack(
        "{so so sb sb sb so si so so so so}", "move", json_point(size, candidate->move), "priority",
        json_rounded(candidate->priority), "always", candidate->standing == STANDING_REQUIRED,
        "never", candidate->standing == STANDING_FORBIDDEN, "unsafe", candidate->unsafe, "reasons",
        reasons, "visits", candidate->visits, "prior", json_rounded(candidate->prior), "win_rate",
        searched ? json_rounded(candidate->win_rate) : json_null(), "lead",
        searched ? json_rounded(candidate->lead) : json_null(), "line",
        json_line(size, candidate->line, candidate->line_length));
}

json_t *json_decision(const Decision *decision, int most)
{
    json_t *candidates = json_array();
    for (size_t i = 0; i < decision->candidates.count; i++)
        if (is_shown(decision, i, most))
            json_array_append_new(candidates,
                                  json_candidate(decision->size, &decision->candidates.items[i]));
    Buffer summary = {0};
    explain_decision(decision, &summary);
    json_t *json = json_pack("{so so ss so si si so}", "color", json_color(decision->color), "move",
                             json_point(decision->size, decision->move), "grounds",
                             grounds_name(decision->chosen_by), "summary",
                             json_text(buffer_text(&summary)), "playouts", decision->playouts,
                             "reused", decision->reused, "candidates", candidates);
    buffer_free(&summary);
    return json;
}

static void write_line(BoardSize size, const Point *line, int length, Buffer *text)
{
    for (int i = 0; i < length; i++)
        buffer_printf(text, " %s", vertex(size, line[i]).text);
}

static void write_proposal(BoardSize size, const Proposal *proposal, Buffer *text)
{
    buffer_printf(text, "     %+6.1f  %-11s", proposal->weight,
                  proposal_source_name(proposal->source));
    size_t start = text->size;
    explain_proposal(proposal, text);
    for (size_t i = start; i < text->size; i++)
        if (text->data[i] == '\n')
            text->data[i] = ' ';
    if (proposal->pattern_weight && proposal->pattern_weight->is_learned &&
        proposal->pattern_weight->weight != 0)
        buffer_printf(text, " [value %+.1f, learned %+.1f]", proposal->value,
                      proposal->pattern_weight->weight - proposal->value);
    if (proposal->check) {
        buffer_printf(text, " [%s%s", check_name(proposal->check),
                      proposal->line_length ? ":" : "");
        write_line(size, proposal->line, proposal->line_length, text);
        buffer_add_char(text, ']');
    }
    buffer_add_char(text, '\n');
}

static void write_candidate(BoardSize size, const ProposedMove *candidate, char letter,
                            Buffer *text)
{
    buffer_printf(text, "%c  %-4s  priority %.1f", letter, vertex(size, candidate->move).text,
                  candidate->priority);
    if (candidate->visits) {
        buffer_printf(text, ", %d playout%s, wins %.0f%%, lead %+.1f:", candidate->visits,
                      plural((size_t)candidate->visits), 100 * candidate->win_rate,
                      candidate->lead);
        write_line(size, candidate->line, candidate->line_length, text);
    }
    buffer_add_char(text, '\n');
    for (int i = 0; i < MIN(candidate->proposal_count, MOST_REASONS_SHOWN); i++)
        write_proposal(size, &candidate->proposals[i], text);
    if (candidate->unsafe)
        buffer_add_text(text, "             the stone can be captured\n");
}

static char letter_of(size_t index, int most)
{
    return index < (size_t)MIN(most, LETTERS) ? (char)('a' + index) : '-';
}

void write_candidates(const Decision *decision, int most, Buffer *text)
{
    for (size_t i = 0; i < decision->candidates.count; i++)
        if (is_shown(decision, i, most))
            write_candidate(decision->size, &decision->candidates.items[i], letter_of(i, most),
                            text);
}

void print_decision(const Decision *decision, const Board *board, int most)
{
    BoardView view;
    board_view_begin(&view, board);
    for (size_t i = 0; i < MIN(decision->candidates.count, (size_t)MIN(most, LETTERS)); i++)
        if (is_shown(decision, i, most) && decision->candidates.items[i].move != PASS)
            board_view_label(&view, decision->candidates.items[i].move,
                             (char[]){letter_of(i, most), 0});
    board_view_print(&view, stdout);
    putchar('\n');
    Buffer text = {0};
    write_candidates(decision, most, &text);
    print_lines(stdout, text.data);
    buffer_free(&text);
    putchar('\n');
    print_choice(decision, stdout);
}

void print_choice(const Decision *decision, FILE *stream)
{
    Buffer text = {0};
    explain_decision(decision, &text);
    print_text(stream, buffer_text(&text));
    fputc('\n', stream);
    buffer_free(&text);
}
