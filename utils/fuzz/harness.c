// Calls a fuzzed kernel and prints a hash of all memory after each call, then whether generated code ran.
// Usage: harness KERNEL.so f|u ELEMENT_BYTES MISALIGNED [N M T BASE PITCH LENGTH OVERLAP]...
#include <dlfcn.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Subscripts stay within BELOW and ABOVE, and a row of records has fewer than ROW elements.
enum { ARRAYS = 7, WEIGHTS = 3, BELOW = 72, ABOVE = 128, ROW = 150, ELEMENTS = (BELOW + ABOVE) * ROW };

// Each call starts from other values, this many elements further on in `values`.
enum { SHIFT = 17, SPARE = 1024, CHUNK = 100 };

char generated_code_ran;
static void (*entry)(const long *arguments, void **arrays, void **rows);
static jmp_buf side_exit;
static _Alignas(64) unsigned char memory[ARRAYS][ELEMENTS * 8 + 64];
static unsigned char values[ARRAYS][(ELEMENTS + SPARE) * 8];
static void *row_tables[ARRAYS][BELOW + ABOVE];
static int is_real, bytes, misaligned, calls;

_Noreturn void leave(void) { longjmp(side_exit, 1); }

// Rust's landing pads name this, but nothing unwinds.
void rust_eh_personality(void) {}

static unsigned char *element(int array, long index) { return memory[array] + misaligned + index * bytes; }

static unsigned char *initial(int array, long index) { return values[array] + (calls * SHIFT % SPARE + index) * bytes; }

static void choose_values(void) {
  uint64_t state = 1;
  for (int array = 0; array < ARRAYS; array++)
    for (long index = 0; index < ELEMENTS + SPARE; index++) {
      state = state * 6364136223846793005u + 1442695040888963407u;
      uint64_t bits = state ^ state >> 29;
      double real = (int32_t)(state >> 32) / (array == WEIGHTS ? 0x1p37 : 0x1p31);
      float single = real;
      memcpy(initial(array, index), !is_real ? (void *)&bits : bytes == 8 ? (void *)&real : &single, bytes);
    }
}

// Covers the chunks that changed, with their places.
static uint64_t hash(int array) {
  uint64_t hash = 0;
  for (long first = 0; first < ELEMENTS; first += CHUNK) {
    if (!memcmp(element(array, first), initial(array, first), CHUNK * bytes)) continue;
    for (long index = first; index < first + CHUNK; index++) {
      union { uint64_t bits; double real; float single; } value = {0};
      memcpy(&value, element(array, index), bytes);
      int is_nan = is_real && (bytes == 8 ? value.real != value.real : value.single != value.single);
      hash = ((hash ^ hash >> 31 ^ (is_nan ? 1 : value.bits)) + index) * 0x9e3779b97f4a7c15u;
    }
  }
  return hash;
}

static void call(char **words) {
  long arguments[7];
  for (int k = 0; k < 7; k++) arguments[k] = strtol(words[k], NULL, 10);
  long pitch = arguments[4], overlap = arguments[6];
  if (arguments[5] < 0) arguments[5] = ABOVE * ROW;
  void *arrays[ARRAYS], *rows[ARRAYS];
  for (int array = 0; array < ARRAYS; array++) {
    int overlaps = overlap >= 0 && (array == 1 || array == 5);
    long origin = BELOW * ROW + overlaps * overlap;
    arrays[array] = element(array - overlaps, origin);
    // Rows are out of order, and with an overlap two of them are the same.
    for (long row = -BELOW; row < ABOVE; row++)
      row_tables[array][BELOW + row] = element(array - overlaps, origin + (overlaps && row == 2 ? 0 : row ^ 1) * pitch);
    rows[array] = row_tables[array] + BELOW;
  }
  calls++;
  for (int array = 0; array < ARRAYS; array++) memcpy(element(array, 0), initial(array, 0), ELEMENTS * bytes);
  if (setjmp(side_exit)) printf("left ");
  else entry(arguments, arrays, rows);
  for (int array = 0; array < ARRAYS; array++) printf("%016llx ", (unsigned long long)hash(array));
  printf("\n");
}

int main(int count, char **words) {
  if (count < 5) return 2;
  void *kernel = dlopen(words[1], RTLD_NOW);
  if (!kernel || !(entry = dlsym(kernel, "entry"))) return fprintf(stderr, "%s\n", dlerror()), 2;
  is_real = words[2][0] == 'f', bytes = atoi(words[3]), misaligned = atoi(words[4]);
  choose_values();
  for (int first = 5; first + 7 <= count; first += 7) call(words + first);
  fprintf(stderr, "%s\n", generated_code_ran ? "generated code ran" : "only the original ran");
}
