; A load becomes one for each entry, and a phi. The index can be nothing else.
; RUN: hedra-opt -passes=hedra-specialize-index -S -verify-each %s | FileCheck %s

; CHECK: switch i64 %side, label %[[ONE:[^ ]*]] [
; CHECK-NEXT: i64 0, label %[[ZERO:.*]]
; CHECK-NEXT: ]
; CHECK: [[ZERO]]:
; CHECK-NEXT: getelementptr ptr, ptr %table, i64 0
; CHECK: [[ONE]]:
; CHECK-NEXT: getelementptr ptr, ptr %table, i64 1
; CHECK: %[[VALUE:.*]] = phi float [ %{{.*}}, %[[ONE]] ], [ %{{.*}}, %[[ZERO]] ]
; CHECK-NEXT: ret float %[[VALUE]]

define float @f(ptr %table, i64 %t, i64 %i) {
  %side = and i64 %t, 1
  %entry = getelementptr ptr, ptr %table, i64 %side
  %base = load ptr, ptr %entry
  %element = getelementptr float, ptr %base, i64 %i
  %value = load float, ptr %element
  ret float %value
}
