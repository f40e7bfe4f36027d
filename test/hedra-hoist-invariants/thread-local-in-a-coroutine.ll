; A coroutine may go on in another thread, so the address of a thread-local variable stays in its loop.
; RUN: hedra-opt -S -passes=hedra-hoist-invariants %s | FileCheck %s
;
; for (i = 0; i < n; i++) { id = i; co_await ...; }

@id = thread_local global i64 0

; CHECK-LABEL: @coroutine(
; CHECK: loop:
; CHECK: @llvm.threadlocal.address
define void @coroutine(i64 %n) presplitcoroutine {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %own = call ptr @llvm.threadlocal.address.p0(ptr @id)
  store i64 %i, ptr %own
  call i8 @llvm.coro.suspend(token none, i1 false)
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}

; CHECK-LABEL: @routine(
; CHECK: @llvm.threadlocal.address
; CHECK: loop:
define void @routine(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %own = call ptr @llvm.threadlocal.address.p0(ptr @id)
  store i64 %i, ptr %own
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %exit
exit:
  ret void
}
