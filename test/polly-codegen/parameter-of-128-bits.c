// A parameter wider than the counters is checked before it is cut to their width.
// RUN: %compare -passes=polly-codegen -- -DHIGH=0
// RUN: %compare --fallback -passes=polly-codegen -- -DHIGH=1
#include "Inputs/arrays.h"
int A[40];
void kernel(const __int128 *limit) {
  __int128 n = *limit;
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  for (int i = 0; i < 40; i++)
    if (i < n)
      A[i] = 1;
}
int main() {
  __int128 limit = ((__int128)HIGH << 64) + 7;
  kernel(&limit);
  SHOW(A);
}
