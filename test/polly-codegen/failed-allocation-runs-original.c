// Without memory for the new array the original runs, which writes T.
// RUN: %{export} && sed -i -f %S/Inputs/scratch.sed -e 's/WHERE/heap/' %t.d/*.jscop
// RUN: %{import} -Wl,--wrap=malloc && %t | FileCheck %s
// CHECK: result 297, T 297
#include "Inputs/scratch.h"
void *__wrap_malloc(unsigned long size) { return 0; }
