// An array may start at a pointer that is itself hoisted.
// RUN: %ir | %polly -polly-invariant-load-hoisting \
// RUN:   -passes='print<polly-function-scops>' -disable-output 2>&1 | FileCheck %s

struct vector { long size; float *data; };

void f(struct vector *v) {
  for (long i = 0; i < v->size; i++)
    v->data[i] = 0;
}

// RECORDED: /Arrays \{/,/\}/
// CHECK:          Arrays {
// CHECK-NEXT:         i64 MemRef_v[*]; // Element size 8
// CHECK-NEXT:         float MemRef1[*]; [BasePtrOrigin: MemRef_v] // Element size 4
// CHECK-NEXT:     }
