; A store needs no phi. An index outside the table takes the original access.
; RUN: hedra-opt -passes=hedra-specialize-index -S -verify-each %s | FileCheck %s

; CHECK: switch i64 %k, label %index.other [
; CHECK-COUNT-3: i64 {{[012]}}, label %index.case
; CHECK-NEXT: ]
; CHECK: index.other:
; CHECK-NEXT: store i32 1, ptr %base
; CHECK-NOT: phi

@table = external global [3 x ptr]

define void @f(i64 %k) {
  %entry = getelementptr ptr, ptr @table, i64 %k
  %base = load ptr, ptr %entry
  store i32 1, ptr %base
  ret void
}
