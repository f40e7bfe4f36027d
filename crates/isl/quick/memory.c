// isl's malloc and free. isl makes and drops millions of small objects, so freed blocks wait in a list for each size.
//
// Every block comes from the C library, so either `free` takes any block. The lists are emptied whenever a context ends.

#include <stdlib.h>
#include <string.h>
#ifdef __APPLE__
#include <malloc/malloc.h>
#define malloc_usable_size malloc_size
#else
#include <malloc.h>
#endif

enum { STEP = 16, SIZES = 256 };

struct Spare {
  struct Spare *next;
};

// The blocks of list `i` hold at least `i * STEP` bytes.
static __thread struct Spare *spares[SIZES];

void *hedra_malloc(size_t bytes) {
  if (bytes > (SIZES - 1) * STEP)
    return malloc(bytes);
  size_t size = bytes ? (bytes + STEP - 1) / STEP : 1;
  struct Spare **list = &spares[size], *block = *list;
  if (!block)
    return malloc(size * STEP);
  *list = block->next;
  return block;
}

void *hedra_calloc(size_t count, size_t each) {
  size_t bytes;
  void *block = __builtin_mul_overflow(count, each, &bytes) ? NULL : hedra_malloc(bytes);
  return block ? memset(block, 0, bytes) : NULL;
}

void *hedra_realloc(void *block, size_t bytes) { return block ? realloc(block, bytes) : hedra_malloc(bytes); }

void hedra_free(void *block) {
  if (!block)
    return;
  size_t size = malloc_usable_size(block) / STEP;
  if (size == 0 || size >= SIZES) {
    free(block);
    return;
  }
  struct Spare **list = &spares[size];
  ((struct Spare *)block)->next = *list;
  *list = block;
}

void hedra_free_spares(void) {
  for (struct Spare **list = spares; list < spares + SIZES; list++)
    for (struct Spare *block; (block = *list); free(block))
      *list = block->next;
}
