// Remembers the answers of isl's costly operations.
//
// Nine in ten of isl's questions have been asked before: about another statement, another candidate or a similar nest.
// Only the names differ, and no remembered operation looks at names. So a question is written down as the bytes of
// its operands' coefficients, and looked up whole. An answer gets the names of the operands at hand.
//
// An answer is charged what it first cost, so a budget goes as far with the memo as without it.

#ifndef HEDRA_MEMO_H
#define HEDRA_MEMO_H

#include <isl_ctx_private.h>
#include <isl_map_private.h>

#include <isl_aff_private.h>

// Where bytes are written. What does not fit is left out, and sets `is_full`.
struct Tape {
  char *top, *end;
  int is_full;
};

void put_bytes(struct Tape *tape, const void *bytes, size_t count);
void put_int(struct Tape *tape, int value);
void put_piece(struct Tape *tape, __isl_keep isl_basic_map *piece);
void put_map(struct Tape *tape, __isl_keep isl_map *map);
void put_aff(struct Tape *tape, __isl_keep isl_aff *function);
void put_pw_aff(struct Tape *tape, __isl_keep isl_pw_aff *function);

// These read what the functions above wrote, and move `from` past it.
int get_int(const char **from);
__isl_give isl_map *get_map(const char **from, __isl_take isl_space *space);
__isl_give isl_basic_map *get_piece(const char **from, __isl_take isl_space *space);
// Reuses `old` if it can, with its room for more constraints.
__isl_give isl_basic_map *get_piece_into(const char **from, __isl_take isl_basic_map *old);

// One call of an operation. The operands go on `tape` after `ask`, and the results after `open_answer`.
struct Question {
  isl_ctx *ctx;
  struct Tape *tape;
  struct Entry *entry;
  unsigned long spent_before, clearings;
  char *answer;
};

// The context must have a memo.
struct Question ask(isl_ctx *ctx, void *operation);
// The results, or null if they must be computed.
const char *recall(struct Question *question);
// Says whether the results are wanted. If so, `close_answer` must follow them.
int open_answer(struct Question *question);
void close_answer(struct Question *question);

#endif
