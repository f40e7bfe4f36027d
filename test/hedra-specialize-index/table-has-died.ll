; The entry of a table cannot be loaded again once the table's lifetime has ended.
; RUN: hedra-opt -S -passes=hedra-specialize-index %s | FileCheck %s

; CHECK-LABEL: @dead(
; CHECK-NOT: switch
define double @dead(ptr %a, ptr %b, i1 %second) {
  %table = alloca [2 x ptr]
  call void @llvm.lifetime.start.p0(ptr %table)
  store ptr %a, ptr %table
  %last = getelementptr ptr, ptr %table, i64 1
  store ptr %b, ptr %last
  %k = zext i1 %second to i64
  %entry = getelementptr ptr, ptr %table, i64 %k
  %row = load ptr, ptr %entry
  call void @llvm.lifetime.end.p0(ptr %table)
  %element = load double, ptr %row
  ret double %element
}

; CHECK-LABEL: @alive(
; CHECK: switch
define double @alive(ptr %a, ptr %b, i1 %second) {
  %table = alloca [2 x ptr]
  call void @llvm.lifetime.start.p0(ptr %table)
  store ptr %a, ptr %table
  %last = getelementptr ptr, ptr %table, i64 1
  store ptr %b, ptr %last
  %k = zext i1 %second to i64
  %entry = getelementptr ptr, ptr %table, i64 %k
  %row = load ptr, ptr %entry
  %element = load double, ptr %row
  call void @llvm.lifetime.end.p0(ptr %table)
  ret double %element
}
