/* Reporting on a search as it goes, in Leela Zero's format, which Sabaki and Lizzie read. */
#ifndef CLI_GTP_ANALYSIS_H
#define CLI_GTP_ANALYSIS_H

#include "cli/gtp/command.h"

typedef struct {
    Request *request;
    double interval, next_report;
    bool ends_on_input;
} Analysis;

/* Reads the request's arguments, begins the reply, and makes a question that reports to it. */
bool analysis_begin(Analysis *analysis, Request *request, MoveRequest *question);

#endif
