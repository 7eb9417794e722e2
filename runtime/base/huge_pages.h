/* Transparent huge pages for large blocks of the heap. Without them, page faults take a third of
 * the time of a very large compilation. */
#ifndef RUNTIME_BASE_HUGE_PAGES_H
#define RUNTIME_BASE_HUGE_PAGES_H

/* Asks for them under a block from malloc, if it is large. A refusal costs only the gain. */
void prefer_huge_pages(void *block);

#endif
