// The harness stops a kernel that touches memory which the original does not, however near that lies.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: clang -w -rdynamic -fopenmp %root/utils/fuzz/harness/*.c -lm -ldl -o harness
// RUN: clang -S -emit-llvm -fPIC %s -o - | python3 -c 'import sys; sys.path[:0] = ["%root/utils/fuzz"]; \
// RUN:   import instrument; print(instrument.with_accesses_traced(sys.stdin.read()))' > original.ll
// RUN: clang -shared -fPIC original.ll -o original.so
// DEFINE: %{mistake} =
// DEFINE: %{run} = clang -shared -fPIC -D'MISTAKE=%{mistake}' %s -o candidate.so && \
// DEFINE:   ./harness ./original.so ./candidate.so 9 f 8 1 p--- 0  5 0 0 1 0 0 8 0 0 -1 -1 0 0

// RUN: %{run} | FileCheck %s --check-prefix=SAME
// SAME: only the original loops ran

// REDEFINE: %{mistake} = y[call[0]]
// RUN: (%{run} || echo stopped) | FileCheck %s --check-prefix=ABOVE
// ABOVE: a bad access at byte 40 of y; the original only read bytes 0 to 40

// REDEFINE: %{mistake} = y[-1]
// RUN: (%{run} || echo stopped) | FileCheck %s --check-prefix=BELOW
// BELOW: a bad access at byte -8 of y

// REDEFINE: %{mistake} = y[0] = y[0]
// RUN: (%{run} || echo stopped) | FileCheck %s --check-prefix=STORE
// STORE: a bad access at byte 0 of y; the original only read

// REDEFINE: %{mistake} = rows[1][0]
// RUN: (%{run} || echo stopped) | FileCheck %s --check-prefix=ROW
// ROW: a bad access at 0x40

#ifndef MISTAKE
#define MISTAKE
#endif

void entry(const long *call, void **arrays) {
  volatile double **rows = arrays[0], *x = arrays[4], *y = arrays[5];
  for (long i = 0; i < call[0]; i++) x[i] = y[i] + rows[2 * i][0];
  MISTAKE;
}
