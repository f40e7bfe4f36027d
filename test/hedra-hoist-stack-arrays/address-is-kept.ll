; An array whose address is stored stays where it is: two iterations might tell that they got the same one.
; RUN: hedra-opt -S -passes=hedra-hoist-stack-arrays %s | FileCheck %s

; for (i = 0; i < n; i++) { int line[4]; kept[i] = line; }
; CHECK-LABEL: @keeps
; CHECK: loop:
; CHECK: alloca
define void @keeps(i64 %n, ptr %kept) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %stack = call ptr @llvm.stacksave()
  %line = alloca i32, i64 4
  %slot = getelementptr ptr, ptr %kept, i64 %i
  store ptr %line, ptr %slot
  call void @llvm.stackrestore(ptr %stack)
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; for (i = 0; i < n; i++) { long line[4]; line[0] = i; }
; CHECK-LABEL: @uses
; CHECK: alloca
; CHECK: loop:
; CHECK-NOT: llvm.stack
; CHECK: ret void
define void @uses(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %stack = call ptr @llvm.stacksave()
  %line = alloca i64, i64 4
  store i64 %i, ptr %line
  call void @llvm.stackrestore(ptr %stack)
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
