// A new mark alone makes Hedra generate code.
// RUN: rm -rf %t.d && mkdir %t.d && cd %t.d && %ir > in.ll
// RUN: hedra-opt -passes='hedra(polly-export-jscop)' -disable-output in.ll
// RUN: sed -i '0,/"tree": \[/s//&{"mark": "threads"},/' *.jscop
// RUN: hedra-opt -passes='hedra(polly-import-jscop,hedra-select,polly-codegen)' -S in.ll | FileCheck %s
// CHECK: call void @GOMP_parallel

// RUN: %fails -passes='hedra(polly-import-jscop)' -polly-use-llvm-names -disable-output in.ll 2>&1 \
// RUN:   | FileCheck %s --check-prefix=NAMES
// NAMES:      error: JScop file was exported with other names. Give -polly-use-llvm-names to both runs or to neither.
// NAMES:      expected: the parameters [n] -> { : }
// NAMES-NEXT: found: 'p_0'

void f(long n, double a[restrict 256][256], double b[restrict 256][256]) {
  for (long i = 0; i < n; i++)
    for (long j = 0; j < 256; j++)
      a[i][j] = b[j][i];
}
