// Short rows do not repay their inspection.
// RUN: %ir --target=x86_64-linux-gnu -march=znver3 -ffp-contract=on \
// RUN:   | hedra-opt -passes=hedra -hedra-print-cost -disable-output | FileCheck %s

// CHECK: Runs where: {{.*}}p_0 >= {{[2-9][0-9]}}
void nudge(int columns, int rows, const float *error, float **weight, float **last) {
  for (int c = 0; c < columns; c++)
    for (int r = 0; r < rows; r++) {
      float step = 0.3 * error[c] + 0.3 * last[r][c];
      weight[r][c] += step;
      last[r][c] = step;
    }
}
