// LLVM unswitches no switch of so many cases, and so leaves the loop scalar.
// RUN: %compare -passes=hedra -- -I%inputs
// RUN: %remarks -I%inputs -O3 --target=x86_64-linux-gnu -march=znver3 | FileCheck %s

#define ELEMENT unsigned
#include "sizes.h"

// CHECK: [[@LINE+2]]:{{[0-9]+}}: remark: loop nest optimized
KERNEL(int m, int n, int order, unsigned *restrict weight, unsigned *restrict in, unsigned *restrict out) {
  for (int i = 0; i < n; i++) {
    unsigned sum = 0;
    switch (order) {
    case 9: sum += weight[8] * in[i + 8];
    case 8: sum += weight[7] * in[i + 7];
    case 7: sum += weight[6] * in[i + 6];
    case 6: sum += weight[5] * in[i + 5];
    case 5: sum += weight[4] * in[i + 4];
    case 4: sum += weight[3] * in[i + 3];
    case 3: sum += weight[2] * in[i + 2] + weight[1] * in[i + 1];
    }
    out[i] = in[i] - (sum >> 3);
  }
}

// A recursive filter waits for its own results, so it is not even modelled.
// RUN: %ir -I%inputs | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s --check-prefix=PLANS
// PLANS: in function 'kernel'
// PLANS-NOT: in function 'restore'
void restore(int n, int order, unsigned *restrict weight, unsigned *restrict in, unsigned *restrict out) {
  for (int i = 0; i < n; i++) {
    unsigned sum = 0;
    switch (order) {
    case 7: sum += weight[6] * out[i - 7];
    case 6: sum += weight[5] * out[i - 6];
    case 5: sum += weight[4] * out[i - 5];
    case 4: sum += weight[3] * out[i - 4];
    case 3: sum += weight[2] * out[i - 3];
    case 2: sum += weight[1] * out[i - 2] + weight[0] * out[i - 1];
    }
    out[i] = in[i] + (sum >> 3);
  }
}
