// The memo's hash table. Questions and answers lie in one block of memory, which is cleared when it is full.

#include "memo.h"

enum { BUCKET_BITS = 17 };

// The bytes of the question follow it. `next` and `answer` are offsets in the block, of which 0 is none.
struct Entry {
  uint32_t next, hash, length, answer;
  unsigned long cost;
};

struct Memo {
  struct Tape tape;
  unsigned long clearings;
  uint32_t buckets[1 << BUCKET_BITS];
  _Alignas(8) char block[];
};

static void clear(struct Memo *memo) {
  memset(memo->buckets, 0, sizeof memo->buckets);
  memo->tape.top = memo->block + sizeof(struct Entry);
  memo->tape.is_full = 0;
  memo->clearings++;
}

// Null if there is no memory for it.
struct Memo *hedra_memo_alloc(uint32_t bytes) {
  struct Memo *memo = bytes > sizeof(struct Entry) ? malloc(sizeof *memo + bytes) : NULL;
  if (memo) {
    memo->tape.end = memo->block + bytes;
    memo->clearings = 0;
    clear(memo);
  }
  return memo;
}

void hedra_memo_free(struct Memo *memo) { free(memo); }

void hedra_ctx_set_memo(isl_ctx *ctx, struct Memo *memo) { ctx->memo = memo; }

static void pad_to_word(struct Tape *tape) {
  if (tape->end - tape->top < 8) {
    tape->is_full = 1;
    return;
  }
  memset(tape->top, 0, 8);
  tape->top += -(uintptr_t)tape->top % 8;
}

static uint32_t hash_of(const char *bytes, size_t length) {
  uint64_t hash = 0, word;
  for (size_t at = 0; at < length; at += sizeof word) {
    memcpy(&word, bytes + at, sizeof word);
    hash = ((hash << 23 | hash >> 41) ^ word) * 0x9e3779b97f4a7c15;
  }
  return hash >> 32;
}

static uint32_t *bucket_of(struct Memo *memo, struct Entry *entry) {
  return &memo->buckets[entry->hash >> (32 - BUCKET_BITS)];
}

struct Question ask(isl_ctx *ctx, void *operation) {
  struct Tape *tape = &ctx->memo->tape;
  pad_to_word(tape);
  struct Question question = {ctx, tape, (struct Entry *)tape->top, ctx->operations, ctx->memo->clearings};
  put_bytes(tape, &(struct Entry){0}, sizeof(struct Entry));
  put_bytes(tape, &operation, sizeof operation);
  return question;
}

static int can_afford(isl_ctx *ctx, unsigned long cost) {
  return !ctx->max_operations || ctx->operations + cost < ctx->max_operations;
}

const char *recall(struct Question *question) {
  struct Memo *memo = question->ctx->memo;
  struct Entry *asked = question->entry, *known;
  pad_to_word(&memo->tape);
  if (memo->tape.is_full) {
    clear(memo);
    return NULL;
  }
  asked->length = memo->tape.top - (char *)(asked + 1);
  asked->hash = hash_of((char *)(asked + 1), asked->length);
  for (uint32_t at = *bucket_of(memo, asked); at; at = known->next) {
    known = (struct Entry *)(memo->block + at);
    if (known->hash == asked->hash && known->length == asked->length && !memcmp(known + 1, asked + 1, asked->length) &&
        can_afford(question->ctx, known->cost)) {
      question->ctx->operations += known->cost;
      memo->tape.top = (char *)asked;
      return memo->block + known->answer;
    }
  }
  return NULL;
}

int open_answer(struct Question *question) {
  question->answer = question->tape->top;
  // isl may hide that a spent budget has cut an answer short.
  return question->clearings == question->ctx->memo->clearings && can_afford(question->ctx, 0);
}

void close_answer(struct Question *question) {
  struct Memo *memo = question->ctx->memo;
  struct Entry *entry = question->entry;
  if (memo->tape.is_full)
    return;
  entry->answer = question->answer - memo->block;
  entry->cost = question->ctx->operations - question->spent_before;
  entry->next = *bucket_of(memo, entry);
  *bucket_of(memo, entry) = (char *)entry - memo->block;
}
