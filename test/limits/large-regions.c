// A region past a limit is rejected unchecked, and those inside it get their turn.
// RUN: %ir -I%inputs | %polly -passes='print<polly-detect>' -hedra-strict-detection -disable-output \
// RUN:   -pass-remarks-missed=polly-detect 2>&1 \
// RUN:   | grep -E 'more than|Function|Valid Region' | sed 's/Scop: .*/Scop/' | uniq | FileCheck %s

#include "repeat.h"
#define LOOP for (long i = 0; i < n; i++)

// CHECK-LABEL: Function deep
// CHECK-NEXT: more than 12 levels of loops
// CHECK-NEXT: Valid Region
void deep(long n, long *a) { TIMES16(LOOP) a[i]++; }

// CHECK-LABEL: Function many_loops
// CHECK-NEXT: more than 64 loops
// CHECK-NEXT: Valid Region
void many_loops(long n, long *a) {
  LOOP { TIMES64(LOOP a[i]++;) }
}

// CHECK-LABEL: Function many_blocks
// CHECK-NEXT: more than 512 basic blocks
void many_blocks(long n, long *a) {
  LOOP { TIMES4(TIMES64(if (i < 9) a[i]++;)) }
}

// CHECK-LABEL: Function many_instructions
// CHECK-NEXT: more than 10000 instructions
void many_instructions(long n, volatile double *x) {
  LOOP { TIMES4(TIMES1024(x[i] = x[i] * x[i] + 1;)) }
}
