// The new array takes 448 bytes, in whole cache lines. Only the original writes T.
// RUN: %{export} && sed -i -f %S/Inputs/scratch.sed -e 's/WHERE/heap/' %t.d/*.jscop
// DEFINE: %{run} = %polly -passes=polly-import-jscop,polly-codegen %{files} -S -o %t.ll
// RUN: %ir | %{run} -hedra-max-scratch=447 && clang -w %t.ll -o %t && %t | FileCheck %s --check-prefix=ORIGINAL
// RUN: %ir | %{run} -hedra-max-scratch=448 && clang -w %t.ll -o %t && %t | FileCheck %s --check-prefix=GENERATED
// ORIGINAL: result 297, T 297
// GENERATED: result 297, T 0
#include "Inputs/scratch.h"
