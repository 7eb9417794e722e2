#include "runtime/review/mistake.h"

static const struct {
    const char *name, *title;
} FAULTS[FAULT_COUNT] = {
    [FAULT_UNKNOWN] = {NULL, "No reason found"},
    [FAULT_LOST_STONES] = {"lost-stones", "Left stones to be captured"},
    [FAULT_LOST_GROUP] = {"let-a-group-die", "Let a group die"},
    [FAULT_ALLOWED_CUT] = {"allowed-a-cut", "Allowed a cut"},
    [FAULT_MISSED_CAPTURE] = {"missed-a-capture", "Missed a capture"},
    [FAULT_MISSED_KILL] = {"failed-to-kill", "Failed to kill"},
    [FAULT_MISSED_CUT] = {"missed-a-cut", "Missed a cut"},
    [FAULT_LADDER] = {"ran-in-a-ladder", "Ran in a ladder"},
    [FAULT_DEAD_STONES] = {"added-to-dead-stones", "Tried to save dead stones"},
    [FAULT_DOOMED_MOVE] = {"gave-stones-away", "Gave stones away"},
    [FAULT_NEEDLESS_CAPTURE] = {"needless-capture", "Spent a move on dead stones"},
    [FAULT_NEEDLESS_DEFENCE] = {"needless-defence", "Added a needless move"},
    [FAULT_JOSEKI] = {"joseki-mistake", "Left joseki with a known mistake"},
    [FAULT_SHAPE] = {"bad-shape", "Made bad shape"},
    [FAULT_WEAK_GROUP] = {"neglected-weak-stones", "Neglected weak stones"},
    [FAULT_MISSED_ATTACK] = {"missed-an-attack", "Missed an attack"},
    [FAULT_BIG_POINT] = {"missed-a-big-point", "Missed a big point"},
    [FAULT_MISSED_REDUCTION] = {"missed-a-way-in", "Missed a way into territory"},
};

const char *fault_name(Fault fault)
{
    return FAULTS[fault].name;
}

const char *fault_title(Fault fault)
{
    return FAULTS[fault].title;
}

/* The words that the sentences share. */
typedef struct {
    const char *own, *other;
    Vertex played, better, stone, second;
    const char *stones, *them, *are; /* singular or plural */
} Words;

static Words words_of(const Mistake *mistake, BoardSize size)
{
    Point stone = mistake->goal.a ? mistake->goal.a : set_next(&mistake->stones, NO_POINT);
    bool one = set_count(&mistake->stones) == 1;
    return (Words){color_name(mistake->played.color),
                   color_name(opponent(mistake->played.color)),
                   vertex(size, mistake->played.point),
                   vertex(size, mistake->better),
                   vertex(size, stone ? stone : PASS),
                   vertex(size, mistake->goal.b ? mistake->goal.b : PASS),
                   one ? "stone" : "stones",
                   one ? "it" : "them",
                   one ? "was" : "were"};
}

/* ", starting at C3." */
static void end_with_sequel(const Mistake *mistake, BoardSize size, Buffer *text)
{
    if (mistake->sequel.length && mistake->sequel.points[0] != PASS)
        buffer_printf(text, " with %s", vertex(size, mistake->sequel.points[0]).text);
    buffer_add_char(text, '.');
}

static void describe_fight(const Mistake *mistake, const Words *w, BoardSize size, Buffer *text)
{
    const char *better = w->better.text;
    const char *stone = w->stone.text;
    switch (mistake->fault) {
    case FAULT_LOST_STONES:
        buffer_printf(text, "%s saves the %s at %s. Now %s can capture %s", better, w->stones,
                      stone, w->other, w->them);
        break;
    case FAULT_LOST_GROUP:
        buffer_printf(text, "%s saves the group at %s. Now %s can kill it", better, stone,
                      w->other);
        break;
    case FAULT_ALLOWED_CUT:
        buffer_printf(text, "%s keeps %s connected to %s. Now %s can cut", better, stone,
                      w->second.text, w->other);
        break;
    case FAULT_MISSED_CAPTURE:
        buffer_printf(text, "%s captures the %s at %s. Now %s can save %s", better, w->stones,
                      stone, w->other, w->them);
        break;
    case FAULT_MISSED_KILL:
        buffer_printf(text, "%s kills the group at %s. Now %s can save it", better, stone,
                      w->other);
        break;
    default:
        buffer_printf(text, "%s cuts %s from %s. Now %s can connect", better, stone, w->second.text,
                      w->other);
    }
    end_with_sequel(mistake, size, text);
}

void mistake_describe(const Mistake *mistake, BoardSize size, Buffer *text)
{
    Words w = words_of(mistake, size);
    const char *played = w.played.text;
    switch (mistake->fault) {
    case FAULT_UNKNOWN:
        buffer_printf(text, "%s is better, but Katachi found no reason to give.", w.better.text);
        return;
    case FAULT_LADDER:
        buffer_printf(text,
                      "The %s at %s %s caught in a ladder, and running only adds to the loss.",
                      w.stones, w.stone.text, w.are);
        return;
    case FAULT_DEAD_STONES:
        buffer_printf(text, "The %s at %s %s dead already, and %s does not save %s.", w.stones,
                      w.stone.text, w.are, played, w.them);
        return;
    case FAULT_DOOMED_MOVE:
        if (set_has(&mistake->stones, mistake->played.point) && set_count(&mistake->stones) == 1)
            buffer_printf(text, "%s does not work: %s can capture it", played, w.other);
        else
            buffer_printf(text, "After %s, %s can capture the %s at %s", played, w.other, w.stones,
                          w.stone.text);
        end_with_sequel(mistake, size, text);
        return;
    case FAULT_NEEDLESS_CAPTURE:
        buffer_printf(text, "The %s at %s %s dead already, so %s was not needed.", w.stones,
                      w.stone.text, w.are, played);
        return;
    case FAULT_NEEDLESS_DEFENCE:
        buffer_printf(text, "%s's stones here were safe without %s.", w.own, played);
        return;
    case FAULT_JOSEKI:
        buffer_printf(text, "The joseki book calls %s a mistake, and gives %s.%s%s", played,
                      w.better.text, *mistake->remark ? " " : "", mistake->remark);
        return;
    case FAULT_SHAPE:
        buffer_printf(text, "%s is bad shape.%s%s", played,
                      mistake->match.pattern->reason ? " " : "",
                      table_text(mistake->match.table, mistake->match.pattern->reason));
        return;
    case FAULT_WEAK_GROUP:
        buffer_printf(text, "The %s at %s %s in danger, and %s helps %s more.", w.stones,
                      w.stone.text, w.are, w.better.text, w.them);
        return;
    case FAULT_MISSED_ATTACK:
        buffer_printf(text, "%s's %s at %s %s weak, and %s attacks %s.", w.other, w.stones,
                      w.stone.text, w.are, w.better.text, w.them);
        return;
    case FAULT_BIG_POINT:
        buffer_printf(text, "%s is bigger: it gains ground around %s.", w.better.text,
                      vertex(size, mistake->place).text);
        return;
    case FAULT_MISSED_REDUCTION:
        buffer_printf(text, "%s spoils %s's area around %s.", w.better.text, w.other,
                      vertex(size, mistake->place).text);
        return;
    default:
        describe_fight(mistake, &w, size, text);
    }
}
