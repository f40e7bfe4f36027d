#include "regions.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { SPAN = 1 << 28, SLOTS = 1 << 12, FILLER = 0x5a };
static const char *const names[REGIONS] = {"A", "B", "C", "W", "x", "y", "v", "results", "the workspace",
                                           "A's table", "B's table", "C's table", "W's table"};

struct elements elements;
struct call call;

static struct region {
  char *original, *candidate; // where element 0 is
  char *open;                 // the candidate's pages
  long open_bytes;
  long low, high; // the bytes that the original accessed, from element 0
  bool is_written;
} regions[REGIONS];
static bool slot_is_read[MATRICES][SLOTS];
static char *originals, *candidates;
static uint64_t calls;

static char *reserve(int protection) {
  char *memory = mmap(0, (size_t)SPAN * REGIONS, protection, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (memory == MAP_FAILED) perror("mmap"), exit(2);
  return memory;
}

void reserve_regions(void) { originals = reserve(PROT_READ | PROT_WRITE), candidates = reserve(PROT_NONE); }

static bool is_table(int region) { return region >= ARRAYS; }

// The bytes of one slot of a table, or of one part of an element.
static long unit(int region) {
  if (!is_table(region)) return region == WORKSPACE ? 4 : elements.bytes;
  char kind = elements.tables[region - ARRAYS];
  return kind == 'p' ? 8 : kind == 's' || kind == 'r' ? 16 : 24;
}

static bool overlaps(int array) { return call.overlap >= 0 && (array == B || array == Y); }

static char *element(int array, long index, bool of_candidate) {
  struct region *region = &regions[array - overlaps(array)];
  index += overlaps(array) * call.overlap;
  return (of_candidate ? region->candidate : region->original) + index * elements.bytes * elements.parts;
}

static void fill_part(char *part, int array, long index) {
  uint64_t bits = (index + ((calls * REGIONS + array) << 32)) * 0x9e3779b97f4a7c15u;
  bits = (bits ^ bits >> 29) * 0xbf58476d1ce4e5b9u, bits ^= bits >> 32;
  bool is_weight = array == W || array == V;
  double real = (int32_t)(bits >> 32) / (is_weight ? 0x1p37 : 0x1p31);
  if (call.data == TINY) real = (real + copysign(0.01, real)) * (elements.bytes == 8 ? 0x1p-510 : 0x1p-62);
  bool has_zeros = call.data == SPARSE || call.data == RARE_ZEROS;
  if (has_zeros && bits % 1024 < (call.data == RARE_ZEROS ? 1 : is_weight ? 768 : 128)) real *= 0, bits = 0;
  else if (has_zeros && !is_weight && bits % 499 == 0) real = INFINITY;
  float single = real;
  if (!elements.is_real || array == WORKSPACE) memcpy(part, &bits, unit(array));
  else if (elements.bytes == 8) memcpy(part, &real, 8);
  else memcpy(part, &single, 4);
}

// Rows are out of order, and with an overlap two of them are the same.
static void fill_slot(long *slot, int matrix, long row, bool of_candidate) {
  long length = call.pitch, step = call.inc > 1 ? call.inc : 1;
  if (call.short_row >= 0 && row == call.short_row % 41) length = call.short_row % call.pitch;
  long first = (long)element(matrix, (overlaps(matrix) && row == 2 ? 0 : row ^ 1) * call.pitch, of_candidate);
  char kind = elements.tables[matrix];
  if (kind == 'w') first = (long)element(matrix, row, of_candidate);
  // What the original never looks at may be anything.
  if (of_candidate && !call.is_loose && !slot_is_read[matrix][row & (SLOTS - 1)]) first = 64;
  slot[0] = first;
  if (kind == 's' || kind == 'r') slot[1] = length;
  if (kind == 'v') slot[1] = slot[2] = first + length * elements.bytes * elements.parts;
  if (kind == 'w') slot[1 + call.flag] = call.pitch * step, slot[2 - call.flag] = step;
}

static void fill(int region, long low, long high, bool of_candidate) {
  char *origin = of_candidate ? regions[region].candidate : regions[region].original;
  for (long size = unit(region), index = low / size; index * size < high; index++)
    if (is_table(region)) fill_slot((long *)(origin + index * size), region - ARRAYS, index, of_candidate);
    else fill_part(origin + index * size, region, index);
}

static long round_down(long bytes, long size) { return bytes - (bytes % size + size) % size; }

static void grow(int index, long low, long high) {
  struct region *region = &regions[index];
  low = round_down(low, unit(index)), high = -round_down(-high, unit(index));
  if (low < region->low) fill(index, low, region->low, false), region->low = low;
  if (high > region->high) fill(index, region->high, high, false), region->high = high;
}

// The original kernel calls this before each access.
void touch(const char *address, long bytes, int is_write) {
  size_t index = (size_t)(address - originals) / SPAN;
  if (index >= REGIONS || bytes <= 0) return;
  struct region *region = &regions[index];
  long offset = address - region->original;
  if (offset < region->low || offset + bytes > region->high) grow(index, offset, offset + bytes);
  region->is_written |= is_write;
  if (!is_table(index)) return;
  long row = round_down(offset, unit(index)) / unit(index);
  slot_is_read[index - ARRAYS][row & (SLOTS - 1)] = true;
}

static void give_arrays(void *arrays[ARRAYS], bool of_candidate) {
  for (int array = 0; array < ARRAYS; array++) {
    struct region *table = &regions[ARRAYS + array % MATRICES];
    if (array < MATRICES && elements.tables[array] != '-')
      arrays[array] = of_candidate ? table->candidate : table->original;
    else arrays[array] = element(array, 0, of_candidate);
  }
}

static bool is_misaligned(int region) { return elements.is_misaligned && region < WORKSPACE; }

void prepare_original(void *arrays[ARRAYS]) {
  calls++;
  memset(slot_is_read, 0, sizeof slot_is_read);
  for (int index = 0; index < REGIONS; index++) {
    struct region *region = &regions[index];
    region->original = originals + (size_t)SPAN * index + SPAN / 2 + is_misaligned(index);
    region->low = region->high = region->is_written = 0;
  }
  touch(regions[RESULTS].original, 3 * elements.bytes * elements.parts, true);
  // These tables know their own length, and the language says that all their entries exist.
  for (int table = ARRAYS; table < REGIONS; table++)
    for (long row = 0; strchr("rv", elements.tables[table - ARRAYS]) && row < call.height; row++)
      touch(regions[table].original + row * unit(table), unit(table), false);
  long row = 3 * call.pitch * elements.bytes * elements.parts;
  for (int index = 0; call.is_loose && index < REGIONS; index++) {
    if (is_table(index) && elements.tables[index - ARRAYS] == '-') continue;
    long size = is_table(index) ? unit(index) : index < MATRICES ? row : row / 8;
    touch(regions[index].original - 8 * size, (call.pitch + 24) * size, true);
  }
  give_arrays(arrays, false);
}

void prepare_candidate(void *arrays[ARRAYS], enum side side) {
  long page = sysconf(_SC_PAGESIZE);
  for (int index = 0; index < REGIONS; index++) {
    struct region *region = &regions[index];
    if (region->open_bytes) mprotect(region->open, region->open_bytes, PROT_NONE);
    long bytes = region->high - region->low, skew = is_misaligned(index);
    region->open = candidates + (size_t)SPAN * index + SPAN / 4;
    region->open_bytes = bytes ? -round_down(-bytes - skew, page) : 0;
    long before = side == GUARD_BELOW ? skew : region->open_bytes - bytes - skew;
    region->candidate = region->open + before - region->low;
  }
  for (int index = 0; index < REGIONS; index++) {
    struct region *region = &regions[index];
    if (!region->open_bytes) continue;
    mprotect(region->open, region->open_bytes, PROT_READ | PROT_WRITE);
    memset(region->open, FILLER, region->open_bytes);
    if (region->is_written || is_table(index)) fill(index, region->low, region->high, true);
    else memcpy(region->candidate + region->low, region->original + region->low, region->high - region->low);
    if (!region->is_written) mprotect(region->open, region->open_bytes, PROT_READ);
  }
  give_arrays(arrays, true);
}

uint64_t canonical_bits(const void *part) {
  union { uint64_t bits; double real; float single; } value = {0};
  memcpy(&value, part, elements.bytes);
  return elements.is_real && (elements.bytes == 8 ? isnan(value.real) : isnan(value.single)) ? -1 : value.bits;
}

static bool is_filler(const char *first, const char *end) {
  while (first < end && *first == FILLER) first++;
  return first == end;
}

bool candidate_agrees(void) {
  for (int index = 0; index < ARRAYS; index++) {
    struct region *region = &regions[index];
    if (!region->is_written) continue;
    char *first = region->candidate + region->low, *end = region->candidate + region->high;
    if (!is_filler(region->open, first) || !is_filler(end, region->open + region->open_bytes))
      return printf("a store outside %s\n", names[index]), false;
    if (!memcmp(first, region->original + region->low, end - first)) continue;
    for (long offset = region->low; offset < region->high; offset += elements.bytes) {
      uint64_t right = canonical_bits(region->original + offset), got = canonical_bits(region->candidate + offset);
      if (right != got)
        return printf("part %ld of %s is %lx, not %lx\n", offset / elements.bytes, names[index], got, right), false;
    }
  }
  return true;
}

void describe_address(const void *address) {
  size_t index = (size_t)((const char *)address - candidates) / SPAN;
  if (index >= REGIONS) return (void)printf("a bad access at %p\n", address);
  struct region *region = &regions[index];
  printf("a bad access at byte %ld of %s; the original %s bytes %ld to %ld\n",
         (const char *)address - region->candidate, names[index], region->is_written ? "used" : "only read",
         region->low, region->high);
}
