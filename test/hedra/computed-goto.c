// RUN: %ir | hedra-opt -passes=hedra -pass-remarks-missed=hedra -disable-output 2>&1 | FileCheck %s
// CHECK: remark: {{.*}} loop nest not optimized: the function takes the address of a label

void clear(double a[64][64], int which) {
  static void *const labels[] = {&&work, &&done};
  goto *labels[which];
work:
  for (int j = 0; j < 64; j++)
    for (int i = 0; i < 64; i++)
      a[i][j] = 0;
done:;
}
