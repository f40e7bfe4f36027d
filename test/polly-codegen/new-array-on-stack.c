// The scratch row T is replaced by a new array, so the result is right and T stays untouched.
// RUN: %{export} && sed -i -f %S/Inputs/scratch.sed -e 's/WHERE/stack/' %t.d/*.jscop
// RUN: %{import} && %t | FileCheck %s --check-prefix=OUT
// RUN: FileCheck %s --implicit-check-not=malloc < %t.ll
// CHECK: alloca [448 x i8], align 64
// OUT: result 297, T 0
#include "Inputs/scratch.h"
