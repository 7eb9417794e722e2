#include "cli/referee/audit_report.h"

#include <math.h>
#include <string.h>

#include "cli/output.h"

static const char *name_of(const PatternAudit *pattern)
{
    return table_text(pattern->usage->table, pattern->usage->pattern->name);
}

/* As a comment, so that it can be pasted into the pattern with its counterexample. */
static void print_finding(const Audit *audit, const Finding *finding)
{
    const UsageExample *place = &finding->occasion->place;
    fputs("  # ", stdout);
    print_text(stdout, place->game);
    printf(" --move %d, %s %s:", place->move_number, color_name(place->move.color),
           vertex(place->size, place->move.point).text);
    if (finding->state == CLAIM_FAILS)
        printf(" '%s' fails;", purpose_name(finding->claim));
    if (audit->referee && finding->better == place->move.point)
        fputs(" it is the referee's move;", stdout);
    else if (audit->referee)
        printf(" it loses %.1f points against %s;", finding->loss,
               vertex(place->size, finding->better).text);
    printf(" %s in the game\n%s", finding->occasion->taken ? "played" : "not played",
           buffer_text(&finding->counterexample));
}

void print_audit(const Audit *audit, bool with_worst)
{
    const PatternAudit *end = audit->patterns + audit->usage->patterns.count;
    int width = (int)strlen("pattern");
    for (const PatternAudit *pattern = audit->patterns; pattern < end; pattern++)
        width = MAX(width, (int)strlen(name_of(pattern)));
    printf("\nJudged by %s\n%-*s  judged   holds  unsure   fails%s\n",
           audit->referee ? "KataGo" : "the reader", width, "pattern",
           audit->referee ? "  mean loss  median" : "");
    for (const PatternAudit *pattern = audit->patterns; pattern < end; pattern++) {
        if (pattern->findings.count == 0)
            continue;
        print_text(stdout, name_of(pattern));
        printf("%*s %7zu", width - (int)strlen(name_of(pattern)), "", pattern->findings.count);
        for (ClaimState state = CLAIM_HOLDS; state < CLAIM_STATES; state++)
            if (pattern->states[CLAIM_NONE] == pattern->findings.count)
                printf(" %7s", "-");
            else
                printf(" %7zu", pattern->states[state]);
        if (audit->referee)
            printf(" %10.1f %7.1f", pattern->mean_loss, pattern->median_loss);
        putchar('\n');
        for (size_t i = 0; with_worst && i < pattern->worst; i++)
            print_finding(audit, &pattern->findings.items[i]);
    }
}

static json_t *json_loss(bool known, double points)
{
    return known ? json_real(round(points * 8) / 8) : json_null();
}

static json_t *json_finding(const Audit *audit, const Finding *finding)
{
    const UsageExample *place = &finding->occasion->place;
    return json_pack("{so si so so sb so so ss? so}", "game", json_text(place->game), "move_number",
                     place->move_number, "color", json_color(place->move.color), "at",
                     json_point(place->size, place->move.point), "taken", finding->occasion->taken,
                     "loss", json_loss(audit->referee, finding->loss), "better",
                     json_point(place->size, finding->better), "failed_claim",
                     finding->state == CLAIM_FAILS ? purpose_name(finding->claim) : NULL,
                     "counterexample", json_text(buffer_text(&finding->counterexample)));
}

json_t *json_audit(const Audit *audit, const PatternAudit *pattern)
{
    json_t *worst = json_array();
    for (size_t i = 0; i < pattern->worst; i++)
        json_array_append_new(worst, json_finding(audit, &pattern->findings.items[i]));
    bool has_loss = audit->referee && pattern->findings.count;
    return json_pack("{ss sI sI sI sI so so so}", "by", audit->referee ? "katago" : "reader",
                     "count", (json_int_t)pattern->findings.count, "holds",
                     (json_int_t)pattern->states[CLAIM_HOLDS], "unsure",
                     (json_int_t)pattern->states[CLAIM_UNSURE], "fails",
                     (json_int_t)pattern->states[CLAIM_FAILS], "mean_loss",
                     json_loss(has_loss, pattern->mean_loss), "median_loss",
                     json_loss(has_loss, pattern->median_loss), "worst", worst);
}
