; Arithmetic on the counter is done again where it is used.
; RUN: %polly %s -polly-stmt-granularity=bb -passes='print<polly-optree>' -disable-output 2>&1 | FileCheck %s
; RUN: %compare -polly-stmt-granularity=bb -passes='polly-optree,polly-simplify,polly-codegen' -- %inputs/three-arrays.c

define void @kernel(i64 %n, ptr noalias %A, ptr noalias %B, ptr noalias %C) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %latch ]
  %more = icmp slt i64 %i, %n
  br i1 %more, label %first, label %done
first:
  %a = getelementptr inbounds double, ptr %A, i64 %i
  %x = sitofp i64 %i to double
  %y = fmul double %x, 3.0
  br label %second
second:
  store double %y, ptr %a
  br label %latch
latch:
  %next = add nuw nsw i64 %i, 1
  br label %loop
done:
  ret void
}

; CHECK: Instructions copied: 2
; CHECK: Stmt_second
; CHECK-NOT: ReadAccess
; CHECK: %x = sitofp
; CHECK-NEXT: %y = fmul
; CHECK-NEXT: store
