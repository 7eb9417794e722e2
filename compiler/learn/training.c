#include "compiler/learn/training.h"

#include <math.h>

bool weights_write_row(Buffer *text, const float *weights, int count)
{
    bool sound = true;
    buffer_add_char(text, ' ');
    for (int i = 0; i < count; i++) {
        sound &= fabsf(weights[i]) <= LARGEST_WEIGHT;
        buffer_printf(text, " %g", round(weights[i] * 1e3) / 1e3 + 0.0); /* never -0 */
    }
    buffer_add_char(text, '\n');
    return sound;
}

bool weights_file_finish(const LearnedFolder *folder, LearnedFile file, Buffer *text, bool sound,
                         Error *error)
{
    if (sound)
        return learned_file_finish(folder, file, text, error);
    buffer_free(text);
    return FAIL(error, "the weights grew without bound, and were not saved; try another --seed");
}

bool network_save(const Network *network, const LearnedFolder *folder, LearnedFile file,
                  Error *error)
{
    Buffer text = {0};
    bool sound = true;
    learned_file_begin(folder, file, &text);
    buffer_add_text(&text, "\nweights \"" NETWORK_DENSE_KEY "\"\n");
    for (int i = 0; i < NETWORK_DENSE_ROWS; i++)
        sound &= weights_write_row(&text, network->dense[i], NETWORK_HIDDEN2);
    buffer_add_text(&text, "\nweights \"" NETWORK_EMBEDDINGS_KEY "\"\n");
    for (int i = 0; i < network->shape.inputs; i++)
        sound &= weights_write_row(&text, network->embeddings[i], NETWORK_HIDDEN1);
    return weights_file_finish(folder, file, &text, sound, error);
}
