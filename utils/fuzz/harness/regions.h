// The memory of a kernel: one region for each array and for each table of rows.
//
// While the original kernel runs, a region grows to hold whatever is accessed. The candidate then gets a copy that has
// just those bytes, next to a page that it may not touch. A region that the original only read is read-only.
#include <stdbool.h>
#include <stdint.h>

// The order of the arrays is that of `entry`'s second argument. Each matrix may have a table.
enum { A, B, C, W, X, Y, V, RESULTS, WORKSPACE, ARRAYS, MATRICES = 4, REGIONS = ARRAYS + MATRICES };
enum data { DENSE, SPARSE, RARE_ZEROS, TINY };
enum side { GUARD_ABOVE, GUARD_BELOW };

// What all calls of a kernel share.
extern struct elements {
  bool is_real, is_misaligned;
  int bytes, parts;   // a complex number has two parts of that many bytes
  const char *tables; // for each matrix: '-' none, 'p' pointers, 's' sized, 'r' Rust's, 'v' vectors, 'w' views
} elements;

// The first argument of `entry` points to this.
extern struct call {
  long n, m, t, inc, flag, base, pitch, length, height, overlap;
  long short_row, data, is_loose; // a loose call gets ample memory, whatever it accesses
} call;

void reserve_regions(void);
// Both set up the regions for `call`, and give the kernel's arrays.
void prepare_original(void *arrays[ARRAYS]);
void prepare_candidate(void *arrays[ARRAYS], enum side side);
// Prints the first element that differs.
bool candidate_agrees(void);
void describe_address(const void *address);
// The bits of one part of an element, with all NaNs alike.
uint64_t canonical_bits(const void *part);
