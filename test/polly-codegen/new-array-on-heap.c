// The scratch row T is replaced by a new array, which is freed again.
// RUN: %{export} && sed -i -f %S/Inputs/scratch.sed -e 's/WHERE/heap/' %t.d/*.jscop
// RUN: %{import} && %t | FileCheck %s --check-prefix=OUT
// RUN: FileCheck %s < %t.ll
// CHECK: %polly.scratch = call ptr @malloc(i64 512)
// CHECK: polly.start:
// CHECK: polly.exiting:
// CHECK-NEXT: call void @free(ptr %polly.scratch)
// OUT: result 297, T 0
#include "Inputs/scratch.h"
