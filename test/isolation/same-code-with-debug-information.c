// The machine code is the same with `-g`, remarks and a report. The new code has its function's name and the nest's lines.
// DEFINE: %{compile} = clang -O3 -fpass-plugin=%plugin -c %s
// RUN: %{compile} -o %t.o && llvm-objcopy -O binary -j .text %t.o %t.plain
// RUN: %{compile} -o %t.o -Rpass=hedra -Rpass-missed=hedra 2>&1 | FileCheck %s --check-prefix=REMARK
// RUN: llvm-objcopy -O binary -j .text %t.o - | cmp - %t.plain
// RUN: env HEDRA_OPTIONS=-hedra-report=%t.json %{compile} -o %t.o -g
// RUN: llvm-objcopy -O binary -j .text %t.o - | cmp - %t.plain
// RUN: llvm-objdump -dl --disassemble-symbols=multiply.hedra.1 %t.o | FileCheck %s
// REMARK: loop nest optimized
// CHECK: ; multiply.hedra.1():

void use(const double *);

// With `-g`, the store to `last` is tied to its variable by a mark that two functions must not share.
void multiply(unsigned n, double *c, const double *a, const double *b) {
  double last[2];
  for (unsigned i = 0; i < n; i++)
    for (unsigned j = 0; j < n; j++) {
      double s = 0;
      for (unsigned k = 0; k < n; k++)
        // CHECK: same-code-with-debug-information.c:[[@LINE+1]]
        s += a[i * n + k] * b[k * n + j];
      c[i * n + j] = last[0] = s;
    }
  use(last);
}
