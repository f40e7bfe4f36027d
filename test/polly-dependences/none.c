// Even and odd elements never meet.
// RUN: %ir | %polly -passes='print<polly-dependences>' -disable-output 2>&1 | FileCheck %s

void f(long n, double *restrict a, double *restrict b) {
  for (long i = 0; i < n; i++)
    a[2 * i] = a[2 * i + 1];
}

// RECORDED
// CHECK:          RAW dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     WAR dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     WAW dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Reduction dependences:
// CHECK-NEXT:         [n] -> {  }
// CHECK-NEXT:     Transitive closure of reduction dependences:
// CHECK-NEXT:         [n] -> {  }
