#include "compiler/learn/ranking/checkpoint.h"

#include "compiler/learn/state_file.h"

enum { BLOCK_TASK, BLOCK_SHAPES, BLOCK_CORE, BLOCK_STRENGTHS, BLOCK_PATTERN_WEIGHTS, BLOCK_COUNT };
static const StateKind CHECKPOINT = {"checkpoint", BLOCK_COUNT};

static void list_blocks(const Checkpoint *checkpoint, const MinedShapes *shapes, const Fit *fit,
                        Bytes blocks[BLOCK_COUNT])
{
    blocks[BLOCK_TASK] = (Bytes){(const uint8_t *)&checkpoint->task, sizeof checkpoint->task};
    blocks[BLOCK_SHAPES] =
        (Bytes){(const uint8_t *)shapes->items, shapes->count * sizeof(MinedShape)};
    blocks[BLOCK_CORE] = (Bytes){(const uint8_t *)fit->core, sizeof *fit->core};
    blocks[BLOCK_STRENGTHS] =
        (Bytes){(const uint8_t *)fit->shapes, shapes->count * sizeof *fit->shapes};
    blocks[BLOCK_PATTERN_WEIGHTS] =
        (Bytes){(const uint8_t *)fit->pattern_weights,
                fit->pattern_priors->pattern_weights.count * sizeof *fit->pattern_weights};
}

bool checkpoint_save(Checkpoint checkpoint, const MinedShapes *shapes, const Fit *fit, Error *error)
{
    Bytes blocks[BLOCK_COUNT];
    list_blocks(&checkpoint, shapes, fit, blocks);
    return state_file_write(checkpoint.path, CHECKPOINT, blocks, error);
}

static bool restore_blocks(Checkpoint checkpoint, const Bytes *saved, MinedShapes *shapes, Fit *fit,
                           Error *error)
{
    Bytes wanted[BLOCK_COUNT];
    list_blocks(&checkpoint, shapes, fit, wanted);
    for (int i = 0; i < BLOCK_COUNT; i++)
        if (saved[i].size != wanted[i].size)
            return FAIL(error, "%s: the checkpoint is of another model", checkpoint.path);
    memcpy(fit->core, saved[BLOCK_CORE].data, saved[BLOCK_CORE].size);
    memcpy(fit->shapes, saved[BLOCK_STRENGTHS].data, saved[BLOCK_STRENGTHS].size);
    memcpy(fit->pattern_weights, saved[BLOCK_PATTERN_WEIGHTS].data,
           saved[BLOCK_PATTERN_WEIGHTS].size);
    return true;
}

static bool restore_shapes(Bytes saved, MinedShapes *shapes)
{
    size_t count = saved.size / sizeof(MinedShape);
    if (!VECTOR_RESERVE(shapes, count))
        return false;
    memcpy(shapes->items, saved.data, count * sizeof(MinedShape));
    shapes->count = count;
    return true;
}

bool checkpoint_restore(Checkpoint checkpoint, const PatternPriors *pattern_priors, uint64_t seed,
                        MinedShapes *shapes, Fit *fit, Error *error)
{
    Buffer content = {0};
    Bytes saved[BLOCK_COUNT];
    bool ok = state_file_read(checkpoint.path, CHECKPOINT, &content, saved, error);
    if (ok && (saved[BLOCK_TASK].size != sizeof checkpoint.task ||
               memcmp(saved[BLOCK_TASK].data, &checkpoint.task, sizeof checkpoint.task) != 0))
        ok = FAIL(error, "%s: the checkpoint is of other games, patterns or options",
                  checkpoint.path);
    if (ok && !(restore_shapes(saved[BLOCK_SHAPES], shapes) &&
                fit_start(fit, shapes, pattern_priors, seed)))
        ok = FAIL_MEMORY(error);
    ok = ok && restore_blocks(checkpoint, saved, shapes, fit, error);
    buffer_free(&content);
    if (!ok) {
        fit_free(fit);
        VECTOR_FREE(shapes);
    }
    return ok;
}
