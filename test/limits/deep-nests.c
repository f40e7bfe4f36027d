// Each level of a nest would be copied with all those inside it, so a very deep one is refused before any is.
// RUN: %ir | hedra-opt -passes=hedra -pass-remarks-missed=hedra -stats -disable-output 2>&1 \
// RUN:   | FileCheck %s --implicit-check-not='Number of functions tried'

#define FOUR(text) text text text text
#define LOOP for (long i = 0; i < n; i++)

// CHECK: more than 64 levels of loops in its function
void deep(long n, long *a) {
  LOOP FOUR(FOUR(FOUR(LOOP))) a[i]++;
}
